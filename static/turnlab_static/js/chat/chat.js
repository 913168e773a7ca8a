// One conversation. The server's committed turns are the truth; the page only follows them.
//
// The root element emits `chat:turn` (detail: the turn's frame) once per turn and in order,
// `chat:change` when what is waiting to be sent changes, and `chat:end`.

import { write } from "../dom.js";
import { Clocks } from "./clocks.js";
import { Composer } from "./composer.js";
import { Connection } from "./connection.js";
import { Outbox } from "./outbox.js";
import { Transcript } from "./transcript.js";

const RESEND_MS = 2_000;
const CATCH_UP_MS = 1_500;
const PASSING_REFUSALS = new Set(["rate_limited", "unavailable"]);

/** Calls back somebody who left the waiting room for another tab. */
function flagTitle() {
  const { title } = document;
  document.title = `● ${title}`;
  document.addEventListener("visibilitychange", () => (document.title = title), { once: true });
}

export class Chat {
  #root;
  #transcript;
  #clocks;
  #outbox;
  #composer;
  #connection;
  #last = { seq: 0 };
  #inFlight = null;
  #refusal = null;
  #caughtUp = false;
  #live = false;
  #lost = false;
  hasUserTurn = false;
  ended = false;

  constructor(root) {
    const address = new URL(root.dataset.socketUrl, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.#root = root;
    this.#transcript = new Transcript(root);
    this.#clocks = new Clocks(root);
    this.#outbox = new Outbox(address.pathname);
    this.#composer = new Composer(root.querySelector(".chat-composer"), address.pathname, {
      send: (text) => this.#send(text),
      refuse: (code) => this.#showRefusal(code),
    });
    this.#connection = new Connection({
      url: () => {
        address.searchParams.set("after", this.#last.seq);
        this.#caughtUp = false;
        this.#inFlight = null;
        return address;
      },
      received: (frame) => this.#receive(frame),
      lost: () => {
        this.#lost = true;
        this.#update();
      },
    });
    this.#connection.open();
    this.#update();
  }

  /** Whether a message was sent that the server has not yet committed. */
  get isSending() {
    return !this.ended && this.#outbox.messages.length > 0;
  }

  get draft() {
    return this.#composer.text;
  }

  #send(text) {
    this.#showRefusal(null);
    this.#outbox.add(text);
    this.#update();
    this.#transcript.follow();
  }

  #receive(frame) {
    if (frame.type === "turn") this.#onTurn(frame);
    else if (frame.type === "ready") this.#onReady(frame);
    else if (frame.type === "pong") this.#onPong(frame);
    else if (frame.type === "error") this.#onRefusal(frame);
    else if (frame.type === "end") this.#onEnd();
    this.#update();
  }

  #onTurn(turn) {
    if (turn.seq > this.#last.seq + 1) return this.#connection.open();
    this.#outbox.remove(turn.id);
    if (turn.seq <= this.#last.seq) return;
    this.#last = turn;
    this.hasUserTurn ||= turn.speaker === "user";
    this.#transcript.add(turn);
    const wasWaiting = this.#clocks.inWaitingRoom;
    this.#clocks.turn(turn);
    if (wasWaiting && document.hidden) flagTitle();
    this.#emit("turn", turn);
  }

  #onReady(ready) {
    if (ready.seq > this.#last.seq) return this.#connection.open();
    this.#clocks.set(ready, this.#last.speaker !== "system");
    this.#caughtUp = true;
    this.#lost = false;
    if (this.#live) return;
    this.#live = true;
    this.#transcript.goLive();
    // The greeting arrives with the history, but it is news.
    if (this.#last.text && !this.hasUserTurn) this.#root.querySelector(".chat-greeting").append(this.#last.text);
  }

  // No later turn reveals that the latest one was missed, but a pong's number does.
  #onPong({ seq }) {
    const isBehind = () => seq > this.#last.seq;
    if (isBehind()) setTimeout(() => isBehind() && this.#connection.open(), CATCH_UP_MS);
  }

  #onRefusal({ code, id = this.#inFlight }) {
    this.#showRefusal(code);
    if (code === "ended") return this.#connection.open();
    if (PASSING_REFUSALS.has(code)) {
      setTimeout(() => {
        if (this.#inFlight === id) this.#inFlight = null;
        this.#update();
      }, RESEND_MS);
      return;
    }
    const message = this.#outbox.remove(id);
    if (message) this.#composer.restore(message.text);
  }

  #onEnd() {
    this.ended = true;
    this.#lost = false;
    this.#connection.stop();
    this.#clocks.stop();
    this.#outbox.forget();
    this.#showRefusal(null);
    const notice = this.#root.querySelector(".chat-ended");
    const hadFocus = this.#root.contains(document.activeElement);
    this.#composer.close();
    notice.hidden = false;
    if (hadFocus) (notice.querySelector("a") ?? notice).focus();
    this.#emit("end");
  }

  // One message at a time, so that they are committed in the order in which they were written.
  #sendNext() {
    const [next] = this.#outbox.messages;
    if (!next || !this.#caughtUp || this.#inFlight === next.id) return;
    if (this.#connection.send({ type: "user", ...next })) this.#inFlight = next.id;
  }

  #update() {
    this.#sendNext();
    if (!this.isSending && PASSING_REFUSALS.has(this.#refusal)) this.#showRefusal(null);
    const words = this.#root.dataset;
    const state = this.ended ? words.notSent : this.#lost ? words.waiting : words.sending;
    this.#transcript.showPending(this.#outbox.messages, state);
    this.#transcript.showTyping(!this.ended && !this.#lost && this.#last.speaker !== "system");
    write(this.#root.querySelector(".chat-status"), this.#lost ? words.lost : "");
    this.#emit("change");
  }

  #showRefusal(code) {
    this.#refusal = code;
    const known = Array.from(this.#root.querySelector(".chat-refusals").content.children);
    const wording = known.find((node) => node.dataset.code === code) ?? known.at(-1);
    this.#root.querySelector(".chat-refusal").textContent = code === null ? "" : wording.textContent;
  }

  #emit(name, detail) {
    this.#root.dispatchEvent(new CustomEvent(`chat:${name}`, { detail, bubbles: true }));
  }
}
