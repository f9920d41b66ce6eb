// What is typed or ticked and not yet marked outlives a reload, another page and a closed tab.
import { answerIn, putAnswer } from "./fields.js";
import { Memory } from "./memory.js";

export function keepDrafts({ home }) {
  const drafts = new Memory(home, "draft");
  for (const verdict of document.querySelectorAll("[data-settles]")) {
    drafts.delete(verdict.dataset.settles);
  }
  for (const form of document.querySelectorAll("form[data-draft]")) {
    const draft = drafts.get(form.dataset.draft);
    // On a slow connection, the student can start before this script does.
    if (draft && !answerIn(form, draft.name)) putAnswer(form, draft.name, draft.text);
    form.addEventListener("input", ({ target: { name } }) => {
      drafts.set(form.dataset.draft, { name, text: answerIn(form, name) });
    });
  }
}
