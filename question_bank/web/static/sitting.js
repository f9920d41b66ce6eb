// A timed paper's clock, and saving each answer as it is given. The server keeps the real time.
import { answerIn, putAnswer } from "./fields.js";
import * as outbox from "./outbox.js";

const PAUSE_MS = 300;
const RETRY_MS = 3000;
const WARNING_SECONDS = 60;

const ADVICE = {
  usual: "Your answers are kept here, and will be sent again.",
  400: "Your answers are kept here. Reload this page to send them.",
  403: "You are signed out. Open your link again, and your answers will be sent.",
};

const byId = (id) => document.getElementById(id);

function asTime(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60)];
  if (hours >= 48) return `${Math.floor(hours / 24)} days`;
  if (hours >= 2) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

export function setUpSitting(form, link) {
  const paper = new Paper(form, link);
  const { signal } = link;
  let isSaved = false;

  form.addEventListener("input", ({ target }) => paper.edited(target.name));
  form.addEventListener("change", () => paper.flush());
  // On leaving, the last edit goes. On coming back, what another tab saved meanwhile arrives.
  document.addEventListener("visibilitychange", () => paper.flush(), { signal });
  addEventListener("online", () => paper.flush(), { signal });
  form.addEventListener("submit", async (event) => {
    if (isSaved) return;
    event.preventDefault();
    const button = event.submitter;
    if ((await paper.flush()) && button?.name === "finish") {
      // A form ignores a request to submit it while its own submit event is still going on.
      await new Promise((resolve) => setTimeout(resolve));
      isSaved = true;
      form.requestSubmit(button);
    }
  });

  let nextTry = 0;
  const ticking = setInterval(() => {
    const left = Math.max(0, Math.ceil((paper.ends - paper.elapsed()) / 1000));
    byId("time-left").textContent = asTime(left);
    byId("time-left").parentElement.hidden = left === Infinity;
    byId("time-left").classList.toggle("bad", left <= WARNING_SECONDS);
    if (!left && !isSaved && paper.elapsed() > nextTry) {
      nextTry = paper.elapsed() + RETRY_MS;
      form.requestSubmit(byId("time-up"));
    }
  }, 250);
  signal.addEventListener("abort", () => clearInterval(ticking));
  byId("save").hidden = true;
}

class Paper {
  /** The edits that are not saved yet, by field. */
  unsent = new Map();
  lastSave = Promise.resolve();
  lastLook = Date.now();
  passed = 0;

  constructor(form, link) {
    Object.assign(this, { form, link });
    this.setClock(JSON.parse(form.dataset.secondsLeft));
    this.names = [...form.querySelectorAll("[name^=shown-]")].map(({ name }) => name.slice(6));
    this.destination = {
      paper: form.dataset.paper,
      address: `${form.getAttribute("action")}/answer`,
      token: form.elements.token.value,
    };
    // On a slow connection, the student can start before this script does.
    for (const name of this.names) {
      if (answerIn(form, name) !== form.elements[`shown-${name}`].value) this.edited(name);
    }
    for (const edit of outbox.waiting(link).filter(({ paper }) => paper === form.dataset.paper)) {
      putAnswer(form, edit.name, edit.text);
      this.unsent.set(edit.name, edit);
    }
    this.count();
    if (this.unsent.size) this.flush();
  }

  /** Since the page was sent. It never falls, or a clock put back would make new edits look old. */
  elapsed() {
    const now = Date.now();
    this.passed += Math.max(0, now - this.lastLook);
    this.lastLook = now;
    return this.passed;
  }

  setClock(secondsLeft) {
    this.ends = this.elapsed() + 1000 * (secondsLeft ?? Infinity);
  }

  edited(name) {
    const edit = {
      ...this.destination,
      name,
      place: this.form.elements[`shown-${name}`].closest("[data-place]").dataset.place,
      text: answerIn(this.form, name),
      // By the server's clock, so that edits from two devices can be put in order.
      at: new Date(Date.parse(this.form.dataset.now) + this.elapsed()).toISOString(),
    };
    this.unsent.set(name, edit);
    outbox.keep(this.link, edit);
    this.say("Saving…");
    this.count();
    this.timer ??= setTimeout(() => this.flush(), PAUSE_MS);
  }

  /** Whether everything was saved. One goes at a time, so an older edit cannot pass a newer. */
  flush() {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.lastSave = this.lastSave.then(() => this.send());
    return this.lastSave;
  }

  async send() {
    const edits = [...this.unsent.values()];
    const reply = await outbox.send(this.link, this.destination, edits).catch((error) => ({ error }));
    if (this.link.signal.aborted) return false;
    if (reply.error) {
      this.say(`Not saved yet. ${ADVICE[reply.error.status] ?? ADVICE.usual}`, "bad");
      this.timer ??= setTimeout(() => this.flush(), RETRY_MS);
      return false;
    }
    if (!reply.saved) {
      this.link.reload();
      return false;
    }
    for (const edit of edits.filter((sent) => this.unsent.get(sent.name) === sent)) {
      this.unsent.delete(edit.name);
    }
    this.setClock(reply.seconds_left);
    for (const name of Object.keys(reply.answers).filter((each) => !this.unsent.has(each))) {
      this.show(name, reply.answers[name], edits.find((edit) => edit.name === name));
    }
    this.count();
    if (!this.unsent.size) this.say("Saved");
    return true;
  }

  show(name, saved, sent) {
    const shown = this.form.elements[`shown-${name}`];
    // Saving drops spaces at the ends and a lone minus sign, which may be the start of a number.
    const isOwn = sent ? saved.text === sent.text.trim() || !saved.text : saved.text === shown.value;
    if (!isOwn) putAnswer(this.form, name, saved.text);
    shown.value = saved.text;
    const reading = shown.parentElement.querySelector("output");
    reading?.classList.toggle("doubt", Boolean(saved.doubt));
    const words = saved.doubt || saved.reading;
    if (reading && reading.textContent !== words) reading.textContent = words;
  }

  count() {
    const answered = this.names.filter((name) => answerIn(this.form, name).trim()).length;
    byId("answered").textContent = `${answered} of ${this.names.length} answered`;
  }

  say(text, tone = "") {
    Object.assign(byId("saving"), { textContent: text, className: tone });
  }
}
