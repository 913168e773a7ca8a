// The console's socket. A command that has no outcome yet is sent again after a reconnect: each is safe to repeat.

import { Connection } from "../chat/connection.js";
import { write } from "../dom.js";

export class Line {
  #connection;
  #status;
  #received;
  #open = new Map();
  #count = 0;
  #connected = false;
  #offset = 0;

  /** `received(frame)` gets what the server sends unasked. */
  constructor(stage, received) {
    const address = new URL(stage.dataset.socketUrl, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.#status = stage.querySelector(".chat-status");
    this.#received = received;
    this.#connection = new Connection({
      url: () => {
        this.#connected = false;
        return address;
      },
      received: (frame) => this.#receive(frame),
      lost: () => write(this.#status, "Connection lost. Reconnecting… What you send is kept."),
    });
    this.#connection.open();
  }

  /** Milliseconds from a moment on the server's clock until now. */
  since(moment) {
    return Date.now() + this.#offset - Date.parse(moment);
  }

  /** Resolves to the result. Rejects with the refusal's `code` and `message`, and whether it was `repeated`. */
  ask(command) {
    return new Promise((resolve, reject) => {
      const frame = { ...command, id: String(++this.#count) };
      const sent = this.#connected && this.#connection.send(frame);
      this.#open.set(frame.id, { frame, resolve, reject, tries: Number(sent) });
    });
  }

  #receive(frame) {
    const request = this.#open.get(frame.id);
    if (frame.type === "beat") this.#onBeat(frame);
    else if (frame.type === "error" && frame.code === "forbidden" && !frame.id) location.reload();
    else if (frame.type !== "done" && frame.type !== "error") this.#received(frame);
    else if (request) {
      this.#open.delete(frame.id);
      if (frame.type === "done") request.resolve(frame.result);
      else request.reject({ ...frame, repeated: request.tries > 1 });
    }
  }

  #onBeat({ now }) {
    this.#offset = Date.parse(now) - Date.now();
    if (this.#connected) return this.#connection.check();
    this.#connected = true;
    write(this.#status, "");
    for (const request of this.#open.values()) request.tries += this.#connection.send(request.frame);
  }
}
