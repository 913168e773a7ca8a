// A WebSocket that reopens itself, and that notices when the network drops traffic without a word.

const IDLE_MS = 10_000;
const ANSWER_MS = 6_000;
const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 10_000;
const TOO_MANY_SOCKETS = 4409;

export class Connection {
  #handlers;
  #socket = null;
  #failures = 0;
  #stopped = false;
  #retry;
  #idle;
  #deadline;

  /** `url()` gives each attempt's address; `received(frame)` and `lost()` report. */
  constructor(handlers) {
    this.#handlers = handlers;
    addEventListener("online", () => this.check());
    addEventListener("focus", () => this.#socket || this.open());
    addEventListener("offline", () => this.check());
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
  }

  /** Open a fresh socket, in place of the present one if there is any. */
  open() {
    this.#discard();
    if (this.#stopped) return;
    const socket = (this.#socket = new WebSocket(this.#handlers.url()));
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.type !== "error") this.#failures = 0;
      this.#heard();
      this.#handlers.received(frame);
    };
    // Coming straight back would only push out the next tab. This one returns when it gets the focus.
    socket.onclose = ({ code }) => this.#fail(code !== TOO_MANY_SOCKETS);
    // A slow network gets longer for each attempt, so that it connects in the end.
    this.#expectAnswer(ANSWER_MS * Math.min(1 + this.#failures, 4));
  }

  /** Returns whether the frame left. Only the server's answer says that it arrived. */
  send(frame) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(frame));
    this.#expectAnswer();
    return true;
  }

  /** Find out now, not at the next timer, whether the server can be reached. */
  check() {
    if (this.#socket) this.#ping();
    else this.open();
  }

  stop() {
    this.#stopped = true;
    this.#discard();
  }

  #ping() {
    this.send({ type: "ping" });
  }

  #expectAnswer(within = ANSWER_MS) {
    this.#deadline ??= setTimeout(() => this.#fail(), within);
  }

  #heard() {
    this.#clearTimers();
    this.#idle = setTimeout(() => this.#ping(), IDLE_MS);
  }

  #fail(retry = true) {
    this.#discard();
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LAST_RETRY_MS);
    // The jitter keeps a whole study from returning at the same instant after a restart.
    if (retry) this.#retry = setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2));
    this.#handlers.lost();
  }

  #discard() {
    this.#clearTimers();
    const socket = this.#socket;
    if (!socket) return;
    this.#socket = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  #clearTimers() {
    [this.#retry, this.#idle, this.#deadline].forEach(clearTimeout);
    this.#deadline = undefined;
  }
}
