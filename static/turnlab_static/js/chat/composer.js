// The box that a message is typed in: its draft, its length and the keys that send it.

import { Saved } from "../saved.js";

const COUNT_FROM = 0.9;
// Safari ends a composition before the key event of the Enter that confirms it, and marks it so.
const COMPOSING_KEY = 229;

/** Whether a key belongs to an input method, as the Enter that confirms Japanese does. */
export function isComposing(event) {
  return event.isComposing || event.keyCode === COMPOSING_KEY;
}

export class Composer {
  #form;
  #input;
  #counter;
  #draft;
  #limit;

  /** `send(text)` takes a finished message; `refuse(code)` is told why one was held back. */
  constructor(form, dialog, { send, refuse }) {
    this.#form = form;
    this.#input = form.querySelector("textarea");
    this.#counter = form.querySelector(".chat-counter");
    this.#limit = Number(form.dataset.limit);
    this.#draft = new Saved("sessionStorage", `draft:${dialog}`);
    this.set(this.#input.value || this.#draft.read(""));

    this.#input.addEventListener("input", () => this.#changed());
    this.#input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || isComposing(event)) return;
      event.preventDefault();
      form.requestSubmit();
    });
    // Keeps the focus in the box, so that a phone's keyboard stays open.
    form.querySelector("button").addEventListener("mousedown", (event) => event.preventDefault());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#input.focus();
      const text = this.text;
      if (!text) return;
      if (this.#length > this.#limit) return refuse("too_long");
      send(text);
      this.set("");
    });
    // They start disabled: while this script is loading, Enter would begin a new line and send nothing.
    for (const control of form.elements) control.disabled = false;
  }

  get text() {
    return this.#input.value.trim();
  }

  set(text) {
    this.#input.value = text;
    this.#changed();
  }

  /** Give a refused message back, ahead of whatever was typed since. */
  restore(text) {
    this.set([text, this.text].filter(Boolean).join("\n"));
  }

  close() {
    this.#form.hidden = true;
    this.#draft.write(null);
  }

  // In code points, as the server counts: an emoji is one character.
  get #length() {
    return [...this.text].length;
  }

  #changed() {
    const length = this.#length;
    this.#draft.write(this.#input.value || null);
    this.#form.classList.toggle("is-empty", length === 0);
    this.#input.setAttribute("aria-invalid", length > this.#limit);
    this.#counter.textContent = length < this.#limit * COUNT_FROM ? "" : `${length} / ${this.#limit}`;
    this.#input.style.height = "auto";
    if (this.#input.value) this.#input.style.height = `${this.#input.scrollHeight + 2}px`;
  }
}
