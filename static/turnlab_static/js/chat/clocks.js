// The waiting room, and the notices about time. They follow from the turns alone, whoever answers.

import { minutes, write } from "../dom.js";

const LONG_WAIT_MS = 45_000;
const LAST_STRETCH_MS = 120_000;

export class Clocks {
  #root;
  #limits = {};
  #begun = true;
  #waitingSince = null;
  #closesAt = null;
  #timer;

  constructor(root) {
    this.#root = root;
  }

  /** The server's `ready` frame, after which the page keeps time by itself. */
  set(ready, awaitsAnswer) {
    this.#limits = ready;
    this.#begun = ready.seq > 0;
    this.#waitingSince = awaitsAnswer ? Date.now() - (ready.waited ?? 0) * 1000 : null;
    this.#startCountdown();
    if (ready.wait_limit || "time_left" in ready) this.#timer ??= setInterval(() => this.#show(), 500);
    this.#show();
  }

  turn({ speaker }) {
    this.#waitingSince = speaker === "user" ? (this.#waitingSince ?? Date.now()) : null;
    if (!this.#begun) {
      this.#begun = true;
      this.#startCountdown();
    }
    this.#show();
  }

  stop() {
    clearInterval(this.#timer);
    this.set({ seq: 1 }, false);
  }

  get inWaitingRoom() {
    return !this.#begun;
  }

  #startCountdown() {
    const { time_left: left } = this.#limits;
    this.#closesAt = this.#begun && left !== undefined ? Date.now() + left * 1000 : null;
  }

  #show() {
    const limit = (this.#limits.wait_limit ?? 0) * 1000;
    const waited = this.#waitingSince === null ? 0 : Date.now() - this.#waitingSince;
    const isSlow = this.#begun && limit > 0 && waited > Math.min(LONG_WAIT_MS, limit / 2);
    const left = this.#closesAt === null ? Infinity : this.#closesAt - Date.now();
    this.#root.classList.toggle("is-waiting", !this.#begun);
    this.#notice(".chat-waiting", !this.#begun, limit - waited);
    this.#notice(".chat-slow", isSlow, limit - waited);
    this.#notice(".chat-closing", !isSlow && left < LAST_STRETCH_MS && left > 0, left);
  }

  #notice(selector, shown, ms) {
    const notice = this.#root.querySelector(selector);
    notice.hidden = !shown;
    if (shown) write(notice.querySelector("[role=timer]"), minutes(ms));
  }
}
