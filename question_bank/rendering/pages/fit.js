// Makes the type smaller in each block that is too wide for the screen even after it has wrapped.
// It watches the whole document, so a page may replace its content at any time.
(() => {
  // Type any smaller could not be read, so such a block scrolls instead.
  const SMALLEST_PIXELS = 7;
  const STEP = 0.98;

  const overflows = (block) => block.scrollWidth > block.clientWidth;

  function fit(block) {
    block.style.removeProperty("--fit");
    const least = SMALLEST_PIXELS / parseFloat(getComputedStyle(block.firstElementChild).fontSize);
    // Letters are rounded to whole pixels, so one division does not always find the scale.
    for (let scale = 1; scale > least && overflows(block); ) {
      scale = Math.max(least, scale * Math.min(STEP, block.clientWidth / block.scrollWidth));
      block.style.setProperty("--fit", scale);
    }
    block.classList.toggle("fits", !overflows(block));
  }

  // A browser reports an error if sizes change while it is telling of sizes, so this waits a frame.
  const sizes = new ResizeObserver((changes) => {
    const blocks = new Set(changes.map((change) => change.target.closest(".fitted")));
    requestAnimationFrame(() => [...blocks].filter((block) => block?.firstElementChild).forEach(fit));
  });

  function watchBlocks() {
    sizes.disconnect();
    // A block changes size with the screen, and its content does when a font arrives.
    document.querySelectorAll(".fitted, .fitted > *").forEach((element) => sizes.observe(element));
  }

  const addsElements = (change) => [...change.addedNodes].some((node) => node instanceof Element);
  new MutationObserver((changes) => {
    if (changes.some(addsElements)) watchBlocks();
  }).observe(document, { childList: true, subtree: true });
  watchBlocks();
})();
