// The site is one page. This does for it what a browser does for pages that a server sends.
import { home, request, textOf } from "./drill.js";
import { keepAnswers, keepSite } from "./keeping.js";
import { Memory } from "./memory.js";
import { download, goToAnchor, page, parsed, show } from "./view.js";

const memory = new Memory(home, "shell");
const [waiting, trouble] = ["waiting", "trouble"].map((id) => document.getElementById(id));
/** How far down each address was when the student left it. */
const scrolled = new Map();
let shown = "";
let isSending = false;
let lastOpened = 0;

const wanted = () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "");
const withoutAnchor = (address) => address.split("#")[0];
const questionIn = (root) => root.querySelector("#answering")?.dataset.draft;
const reload = () => open(shown, { replace: true });

function present(html, address, replace) {
  scrolled.set(shown, scrollY);
  shown = address;
  history[replace ? "replaceState" : "pushState"](null, "", `#${address}`);
  show(parsed(html), address, reload);
}

/** Of several pages that were asked for while the drill was busy, only the last is shown. */
async function open(address, { fields, replace = false, top } = {}) {
  const turn = ++lastOpened;
  const reply = await reported(request(address, fields));
  if (reply?.file_name) return download(reply);
  if (!reply || turn !== lastOpened) return;
  // A form's own address cannot be reloaded, so its refusal takes the address of the form's page.
  if (fields && reply.status >= 400) return present(textOf(reply), shown, false);
  present(textOf(reply), reply.address, replace || reply.address === wanted());
  if (top) scrollTo(0, top);
  if (fields) keepAnswers();
  // Asking for the next question makes its filters the remembered ones, which an old page must not.
  const next = fields && page.querySelector("#next");
  if (next) request(next.hash.slice(1)).then(keepWaitingQuestion);
  else keepWaitingQuestion(reply);
}

async function reported(replying) {
  trouble.hidden = true;
  page.ariaBusy = "true";
  try {
    return await replying;
  } catch (error) {
    Object.assign(trouble, { textContent: error.message, hidden: false });
    return null;
  } finally {
    page.ariaBusy = "false";
  }
}

/** The next visit shows this at once, while Python is still starting. */
function keepWaitingQuestion(reply) {
  const html = textOf(reply);
  if (questionIn(parsed(html))) memory.set("question", { address: reply.address, html });
}

async function start() {
  const first = JSON.parse(document.getElementById("first-page").textContent);
  const early = memory.get("question") ?? first;
  const address = wanted() || "/";
  if (address === "/" || address === early.address) {
    present(early.html, early.address, true);
    // Yesterday's tally would be wrong.
    page.querySelector(".strip").replaceChildren("\u00a0");
  }
  waiting.hidden = false;
  let reply = await reported(request(address));
  if (reply?.file_name) {
    // A download that is opened in a new tab still needs a page to stand on.
    download(reply);
    reply = await reported(request("/progress"));
  }
  waiting.hidden = true;
  if (!reply) return;
  const source = parsed(textOf(reply));
  if (questionIn(page) && questionIn(page) === questionIn(source)) {
    // The student may be typing, so the question itself is left alone.
    page.querySelector(".strip").replaceWith(source.querySelector(".strip"));
  } else {
    present(textOf(reply), reply.address, true);
  }
  keepWaitingQuestion(reply);
  keepSite();
}

// The browser would scroll the page that is being left, because the next is not there yet.
history.scrollRestoration = "manual";
const started = start();

addEventListener("click", async (event) => {
  const link = event.target.closest("a[href^='#/']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const address = link.hash.slice(1);
  if (address.includes("#") && withoutAnchor(address) === withoutAnchor(shown)) {
    return goToAnchor(address);
  }
  await started;
  open(address);
});

addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented) return;
  event.preventDefault();
  if (isSending) return;
  isSending = true;
  const fields = new FormData(form, submitter);
  const action = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  await started;
  // If the question that was shown early is no longer the one being asked, it has been replaced.
  if (form.isConnected) {
    await (form.method === "post" ? open(action, { fields }) : open(`${action}?${new URLSearchParams(fields)}`));
  }
  isSending = false;
});

addEventListener("popstate", async () => {
  const address = wanted() || "/"; // Starting may yet write over it.
  await started;
  open(address, { replace: true, top: scrolled.get(address) });
});
