// Asking the browser to keep the site and the answers, and saying what it has agreed to.

const notice = (id) => document.getElementById(id);
let hasAsked = false;

const workers = navigator.serviceWorker; // There are none without HTTPS.
// The browser looks for a new version by itself, and may have it before Python has started.
if (workers?.controller) workers.oncontrollerchange = () => (notice("updated").hidden = false);

export async function keepSite() {
  if (!workers) return;
  // Offline these fail, and the version that is already there stands.
  workers.register("qbank-offline.js").then((registration) => registration.update()).catch(() => {});
  await workers.ready;
  notice("offline-ready").hidden = false;
}

/** Some browsers ask the student, so this waits until there is an answer to keep. */
export async function keepAnswers() {
  if (hasAsked) return;
  hasAsked = true;
  notice("may-be-erased").hidden = Boolean(await navigator.storage?.persist?.());
}
