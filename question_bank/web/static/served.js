// The start of a page that a server has sent.
import { enhance } from "./page.js";

/** A request that stalls would hold up every later save. */
const PATIENCE_MS = 10000;
/** A small request can outlive its tab, but a browser refuses that for a large one. */
const MOST_KEPT_ALIVE = 30000;

async function post(address, fields) {
  const body = new URLSearchParams(fields);
  const keepalive = String(body).length < MOST_KEPT_ALIVE;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const reply = await fetch(address, { method: "POST", body, keepalive, signal });
  if (!reply.ok) throw Object.assign(new Error(reply.statusText), { status: reply.status });
  return reply.json();
}

// On a shared computer, one visitor's drafts and unsent answers must not become another's.
const home = `/${document.documentElement.dataset.visitor}`;
enhance({ post, home, reload: () => location.reload(), signal: new AbortController().signal });
