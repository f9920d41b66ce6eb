// All that scripts add to a page. Every page also works without them.
import { setUpAnswering } from "./answering.js";
import { keepDrafts } from "./drafts.js";
import { sendLeftovers, showLeftovers } from "./outbox.js";
import { setUpSitting } from "./sitting.js";

/**
 * The link is the page's way to the drill:
 * - `post(address, fields)` gives the JSON reply, and `reload()` shows the page afresh;
 * - `home` tells this drill from others on the same host;
 * - `signal` is aborted when another page takes this one's place.
 */
export function enhance(link) {
  const sitting = document.getElementById("sitting");
  keepDrafts(link);
  setUpAnswering(link);
  if (sitting) setUpSitting(sitting, link);
  showLeftovers(link);
  sendLeftovers(link, sitting?.dataset.paper);
}
