// Messages that the server has not yet committed, oldest first. Sending one twice is harmless.

import { Saved } from "../saved.js";

/** A version 4 UUID. `crypto.randomUUID` is missing on plain http, as on a lab's network. */
function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

export class Outbox {
  #saved;

  constructor(dialog) {
    this.#saved = new Saved("localStorage", `outbox:${dialog}`);
    this.messages = this.#saved.read([]);
  }

  add(text) {
    const message = { id: newId(), text };
    this.#change((messages) => [...messages, message]);
  }

  /** Returns the message, if it was here. */
  remove(id) {
    const message = this.messages.find((other) => other.id === id);
    if (message) this.#change((messages) => messages.filter((other) => other.id !== id));
    return message;
  }

  /** Drop the stored copy, so that a shared computer keeps no text of an ended dialog. */
  forget() {
    this.#saved.write(null);
  }

  // The stored list is changed apart from ours, because it may also hold another tab's messages.
  #change(change) {
    this.messages = change(this.messages);
    const stored = change(this.#saved.read([]));
    this.#saved.write(stored.length ? stored : null);
  }
}
