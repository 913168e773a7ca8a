// What a wizard can do in one dialog: answer, correct, search, take notes and hand over.

import { Composer } from "../chat/composer.js";
import { element, write } from "../dom.js";
import { Saved } from "../saved.js";
import { Pane } from "./pane.js";
import { Picker, optionParts } from "./picker.js";

// A key pressed this soon after the suggestions changed was meant for the old ones.
const SETTLE_MS = 400;
const NOTES_MS = 400;

export class Seat extends Pane {
  #id;
  #line;
  #warn;
  #picker;
  #composer;
  #editing;
  #unsent;
  #notes;
  #unsavedNotes;
  #notesTimer;
  #selected = null;
  #sending = false;
  #correcting = null;
  #settlesAt = 0;
  #seenAt = null;
  /** Pressed since the participant's message appeared. */
  keys = 0;

  constructor(stage, line, id, warn) {
    super(stage, line);
    this.#id = id;
    this.#line = line;
    this.#warn = warn;
    this.#picker = new Picker(this.root.querySelector(".picker"), () => this.focus());
    this.#editing = new Saved("sessionStorage", `editing:${id}`);
    this.#unsent = new Saved("sessionStorage", `unsent:${id}`);
    this.#composer = new Composer(this.root.querySelector(".chat-composer"), `wizard:${id}`, {
      send: (text) => this.#sendDraft(text),
      refuse: () => warn("That reply is too long. Shorten it."),
    });
    this.#box.addEventListener("input", () => this.#composer.text || this.unedit());
    this.#notes = this.root.querySelector(".pane-notes textarea");
    this.#unsavedNotes = new Saved("sessionStorage", `notes:${id}`);
    this.#notes.addEventListener("input", () => this.#notesChanged());
    this.root.addEventListener("click", ({ target }) => this.#onClick(target));
    this.#showEditing();
  }

  get #box() {
    return this.root.querySelector(".chat-composer textarea");
  }

  get #messages() {
    return this.view.turns.filter((turn) => turn.speaker === "user").map((turn) => turn.seq);
  }

  update(view) {
    const before = this.view;
    super.update(view);
    if (view.revision !== before?.revision) {
      if (before?.called && view.called) this.#settlesAt = Date.now() + SETTLE_MS;
      this.#seenAt = null;
      this.keys = 0;
      if (!this.#picker.isOpen) this.#select(null);
    }
    if (!before) {
      this.#notes.value = this.#unsavedNotes.read(view.notes);
      if (this.#notes.value !== view.notes) this.#notesChanged();
      this.#recoverUnsent();
    }
    this.root.dataset.control = view.control;
    this.root.classList.toggle("is-ended", Boolean(view.ended));
    this.root.querySelector(".chat-composer").hidden = !view.free_text;
    this.#showSuggestions();
    if (view.ended) this.#picker.close();
    else if (this.#picker.isOpen) this.#picker.refresh();
    this.noticed();
  }

  /** The time that an answer takes runs from when the dialog is on the screen. */
  noticed() {
    if (!this.root.hidden && this.view.called) this.#seenAt ??= Date.now();
  }

  focus() {
    this.root.focus({ preventScroll: true });
  }

  leaveBox() {
    this.#picker.close();
    this.#select(null);
    this.focus();
  }

  async suggestion(index, toEdit) {
    // Until a correction is through, the suggestions still hold the mistake.
    if (this.#correcting) await this.#correcting;
    const option = this.view.suggestions[index];
    if (!option) return;
    if (Date.now() < this.#settlesAt) return this.#warn("The participant has just said more. Read it first.");
    this.#use(option, "suggestion", toEdit, this.view.turns.length);
  }

  approve() {
    if (this.view.control === "approve") this.suggestion(0, false);
  }

  write() {
    if (this.view.free_text) this.#box.focus();
    else this.#warn("This study allows no free text. Press / for its actions.");
  }

  unedit() {
    this.#editing.write(null);
    this.#showEditing();
  }

  notes() {
    this.#notes.focus();
  }

  palette() {
    this.#pick("palette", "Send an action", "Its words or its code", (option, toEdit) =>
      this.#use(option, "palette", toEdit, option.after),
    );
  }

  search() {
    this.#pick("search", "Search the back end", "Such as: weather in Rome tomorrow", (option, toEdit) => {
      if (option.acts) return this.#use(option, "search", toEdit, option.after);
      this.#composer.set(`${this.#composer.text} ${option.text} `.trimStart());
      this.#box.focus();
    });
  }

  correct(query = "") {
    const seq = this.#selected ?? this.#messages.at(-1);
    if (!seq || this.view.control === "acts_only") return;
    this.#select(seq);
    const hint = "A value, a slot, a task, or the message in plainer words";
    const choose = ({ acts }) => {
      this.#select(null);
      this.#correcting = this.#ask({ type: "correct", seq, acts }).then(() => (this.#correcting = null));
    };
    this.#pick("meanings", "Correct what was understood", hint, choose, { seq, query });
  }

  /** Choose an earlier or a later message to correct. */
  step(by) {
    const messages = this.#messages;
    const at = this.#selected ? messages.indexOf(this.#selected) : messages.length;
    this.#select(messages[Math.max(at + by, 0)] ?? null);
  }

  handOver() {
    this.#pick("colleagues", "Hand over", "An available wizard", ({ wizard }) => this.#pass(wizard));
  }

  close() {
    if (this.view.ended) this.#pass();
  }

  /** A shared computer keeps no text of a dialog that has left the console. */
  remove() {
    this.#composer.close();
    this.#editing.write(null);
    this.#unsent.write(null);
    this.#unsavedNotes.write(null);
    this.root.remove();
  }

  #pass(to) {
    if (this.#notesTimer) this.#saveNotes();
    this.#ask({ type: "pass", to });
  }

  #pick(picker, title, hint, choose, { seq, query } = {}) {
    if (this.view.ended) return;
    const load = async (text, patient) => {
      const after = this.view.turns.length;
      const options = await this.#ask({ type: "options", picker, query: text, seq, patient });
      return options?.map((option) => ({ ...option, after }));
    };
    this.#picker.open({ title, hint, load, choose, showsFirst: picker === "search" }, query);
  }

  #use({ acts, text, label }, via, toEdit, after) {
    if (!toEdit) return this.#send({ acts, via, after });
    if (!this.view.free_text || !text) return this.#warn("This reply cannot be edited.");
    this.#editing.write({ acts, via, label });
    this.#showEditing();
    this.#composer.set(text);
    this.#box.focus();
  }

  async #sendDraft(text) {
    const { acts, via = "text" } = this.#editing.read({});
    this.focus();
    if (await this.#send({ text, acts, via, after: this.view.turns.length })) this.unedit();
    else this.#composer.restore(text);
  }

  async #send(reply) {
    if (this.#sending) return false;
    const effort = { ms: this.#seenAt && Date.now() - this.#seenAt, keys: this.keys };
    this.#setSending(true);
    this.#unsent.write(reply);
    try {
      await this.#line.ask({ type: "answer", dialog: this.#id, reply: { ...reply, ...effort } });
      return true;
    } catch ({ code, message, repeated }) {
      // The first try may have got through just before the connection broke.
      if (code === "stale" && repeated && this.view.turns[reply.after]?.speaker === "system") return true;
      this.#warn(code === "stale" ? "Not sent: the dialog has moved on. Read it, and answer again." : message);
      return false;
    } finally {
      this.#setSending(false);
      this.#unsent.write(null);
    }
  }

  /** What was written, and still on its way as the page was reloaded, goes back into the box. */
  #recoverUnsent() {
    const { text, after } = this.#unsent.read({});
    this.#unsent.write(null);
    if (!text) return;
    if (this.view.turns[after]?.speaker === "system") this.unedit();
    else this.#composer.restore(text);
  }

  #setSending(sending) {
    this.#sending = sending;
    this.root.classList.toggle("is-sending", sending);
  }

  #ask(command) {
    return this.#line.ask({ ...command, dialog: this.#id }).catch(({ message }) => this.#warn(message));
  }

  #select(seq) {
    this.#selected = seq;
    this.select(seq);
  }

  #onClick(target) {
    const slot = target.closest("[data-slot]");
    const message = target.closest(".from-user .acts")?.parentElement;
    if (!slot && !message) return;
    this.#selected = Number(slot ? slot.dataset.from : message.dataset.seq) || null;
    this.correct(slot ? `${slot.dataset.slot} ` : "");
  }

  #showSuggestions() {
    const { suggestions, control, called } = this.view;
    const row = (option, index) => {
      const key = control === "approve" && index === 0 ? "Enter" : String(index + 1);
      const button = element("button", { title: option.text ?? "" }, ...optionParts(option, key));
      button.addEventListener("click", (event) => {
        this.focus();
        this.suggestion(index, event.shiftKey);
      });
      return element("li", {}, button);
    };
    this.root.querySelector(".suggestions").replaceChildren(...suggestions.map(row));
    const idle = control === "on_call" ? "The assistant answers, and calls you when it is unsure." : "Their turn.";
    this.field("idle", suggestions.length ? "" : called ? "Your turn. Press / to choose an action." : idle);
  }

  #showEditing() {
    const editing = this.#editing.read(null);
    const notice = this.root.querySelector(".pane-editing");
    notice.hidden = !editing;
    write(notice.firstElementChild, editing ? `Rewording: ${editing.label}` : "");
  }

  #notesChanged() {
    this.#unsavedNotes.write(this.#notes.value);
    clearTimeout(this.#notesTimer);
    this.#notesTimer = setTimeout(() => this.#saveNotes(), NOTES_MS);
  }

  async #saveNotes() {
    const notes = this.#notes.value;
    this.#notesTimer = clearTimeout(this.#notesTimer);
    const saved = (await this.#ask({ type: "notes", notes })) === null;
    if (saved && this.#notes.value === notes) this.#unsavedNotes.write(null);
  }
}
