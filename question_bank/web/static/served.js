// The start of a page that a server has sent.
import { enhance } from "./page.js";

async function post(address, fields) {
  const body = new URLSearchParams(fields);
  const reply = await fetch(address, { method: "POST", body, keepalive: true });
  if (!reply.ok) throw new Error(reply.statusText);
  return reply.json();
}

enhance({ post, reload: () => location.reload(), home: "/", signal: new AbortController().signal });
