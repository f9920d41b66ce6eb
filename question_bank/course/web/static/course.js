// Signing in from a link, and keeping the instructor's view of an open quiz up to date.

const REFRESH_MS = 30000;

function enterFromLink(form) {
  if (!location.hash) return;
  form.elements.link.value = location.hash;
  // The secret must not stay in the address bar or in this tab's history.
  history.replaceState(null, "", location.pathname);
  form.requestSubmit();
}

async function refresh() {
  const reply = document.hidden ? null : await fetch(location.pathname).catch(() => null);
  const fresh = new DOMParser().parseFromString(reply?.ok ? await reply.text() : "", "text/html");
  for (const section of document.querySelectorAll("[data-refreshed]")) {
    const newer = fresh.getElementById(section.id);
    if (newer && !section.contains(document.activeElement)) section.replaceWith(newer);
  }
  if (document.querySelector("[data-refreshed]")) setTimeout(refresh, REFRESH_MS);
}

const entering = document.getElementById("entering");
if (entering) {
  enterFromLink(entering);
  addEventListener("hashchange", () => enterFromLink(entering));
}
if (document.querySelector("[data-refreshed]")) setTimeout(refresh, REFRESH_MS);
