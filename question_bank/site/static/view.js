// Putting one of the drill's pages on the screen. Its address goes after the site's own and a #.
import { home, post } from "./drill.js";
import { enhance } from "./page.js";

export const page = document.getElementById("page");
let leaving = new AbortController();

export const parsed = (html) => new DOMParser().parseFromString(html, "text/html");

export function show(source, address, reload) {
  leaving.abort();
  leaving = new AbortController();
  document.title = source.title;
  page.replaceChildren(...source.body.children);
  redirectLinks(page, address);
  scrollTo(0, 0);
  page.querySelector("main").focus({ preventScroll: true });
  enhance({ post, reload, home, signal: leaving.signal });
  goToAnchor(address);
}

/** They then lead to the same place in a new tab as in this one. */
function redirectLinks(root, address) {
  const base = new URL(address, location.origin);
  for (const link of root.querySelectorAll("a[href]")) {
    const target = new URL(link.getAttribute("href"), base);
    if (target.origin === base.origin) link.href = `#${target.href.slice(base.origin.length)}`;
  }
}

export function goToAnchor(address) {
  const anchor = document.getElementById(address.split("#")[1]);
  anchor?.scrollIntoView();
  anchor?.focus({ preventScroll: true });
}

export function download({ content, file_name }) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: file_name }).click();
}
