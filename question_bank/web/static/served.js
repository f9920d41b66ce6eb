// The start of a page that a server has sent.
import { enhance } from "./page.js";

async function post(address, fields) {
  const body = new URLSearchParams(fields);
  const reply = await fetch(address, { method: "POST", body, keepalive: true });
  if (!reply.ok) throw new Error(reply.statusText);
  return reply.json();
}

// On a shared computer, one visitor's drafts and unsent answers must not become another's.
const home = `/${document.documentElement.dataset.visitor}`;
enhance({ post, home, reload: () => location.reload(), signal: new AbortController().signal });
