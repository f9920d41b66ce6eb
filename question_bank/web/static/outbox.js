// Edits to a timed paper wait here until they are saved, even if their tab is closed.
import { Memory } from "./memory.js";

const outboxOf = (link) => new Memory(link.home, "unsent");

/** An edit has its `paper`, the `address` and `token` to send it with, `name`, `place`, `text` and `at`. */
export const keep = (link, edit) => outboxOf(link).set(`${edit.paper} ${edit.name}`, edit);

export const waiting = (link) => outboxOf(link).entries().map(([, edit]) => edit);

function forget(link, edits) {
  for (const { paper, name, at } of edits) {
    // It may have been edited again since it was sent.
    if (outboxOf(link).get(`${paper} ${name}`)?.at === at) outboxOf(link).delete(`${paper} ${name}`);
  }
}

/** Send edits of one paper, and give the reply. */
export async function send(link, { paper, address, token: original }, edits) {
  // The student may have signed in again since.
  const token = document.querySelector("[name=token]")?.value ?? original;
  const fields = edits.flatMap(({ name, text, at }) => [[name, text], [`at-${name}`, at]]);
  const reply = await link.post(address, [["token", token], ["paper", paper], ...fields]);
  if (reply.saved) forget(link, edits);
  return reply;
}

/** A paper that is on the screen sends its own. What fails here is tried again by the next page. */
export function sendLeftovers(link, paperOnScreen) {
  for (const edit of waiting(link)) {
    if (edit.paper !== paperOnScreen) send(link, edit, [edit]).catch(() => {});
  }
}

/** A result owns up to any answer that came too late. */
export function showLeftovers(link) {
  const note = document.getElementById("unsent");
  const edits = waiting(link).filter((edit) => edit.paper === note?.dataset.paper);
  for (const { place, text } of edits.filter((edit) => edit.text)) {
    note.append(document.createElement("br"), `${place}: ${text}`);
    note.hidden = false;
  }
  forget(link, edits);
}
