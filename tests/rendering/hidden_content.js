// What a page hides at its present width, and the smallest type of its question's blocks.
async () => {
  const nextFrame = () => new Promise(requestAnimationFrame);
  document.querySelectorAll("details").forEach((details) => (details.open = true));
  await nextFrame();
  await document.fonts.ready;
  for (let frames = 0; frames < 3; frames++) await nextFrame();

  const all = (selector) => [...document.querySelectorAll(selector)];
  const isCutOff = (element) =>
    getComputedStyle(element).overflowX !== "visible" &&
    (element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 2);
  const sticksOut = (element) => {
    const box = element.getBoundingClientRect();
    const around = element.closest("p, li, label, div").getBoundingClientRect();
    return box.left < around.left - 1 || box.right > around.right + 1;
  };
  const hidden = [
    ...all("body *:not(.unseen, .skip, input, textarea)").filter(isCutOff),
    ...all("math, table, pre, .plots text, p img").filter(sticksOut),
  ].map((element) => `${element.localName}: ${element.textContent.slice(0, 60)}`);
  if (document.documentElement.scrollWidth > innerWidth) hidden.push("the page is too wide");

  const smallest = (selector) =>
    Math.min(99, ...all(selector).map((element) => parseFloat(getComputedStyle(element).fontSize)));
  return { hidden, text: smallest("math, td"), output: smallest("pre code") };
}
