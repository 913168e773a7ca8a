// What the conversation looks like.

import { element } from "../dom.js";

const NEAR_END_PX = 60;
const MAX_PHONE_COLUMNS = 3;

export function resultCard({ title, columns, rows, note }) {
  const cell = (text, index) => {
    const node = element("td", { textContent: text });
    node.dataset.label = columns[index];
    return node;
  };
  const heading = (text) => element("th", { scope: "col", textContent: text });
  const table = element(
    "table",
    {},
    element("caption", { textContent: title }),
    element("thead", {}, element("tr", {}, ...columns.map(heading))),
    element("tbody", {}, ...rows.map((row) => element("tr", {}, ...row.map(cell)))),
  );
  const card = element("div", { className: "result" }, table);
  card.classList.toggle("is-wide", columns.length > MAX_PHONE_COLUMNS);
  if (note) card.append(element("p", { className: "result-note", textContent: note }));
  return card;
}

export class Transcript {
  #root;
  #scroller;
  #log;
  #pending;
  #following = true;

  constructor(root) {
    this.#root = root;
    this.#scroller = root.querySelector(".chat-scroll");
    this.#log = root.querySelector(".chat-log");
    this.#pending = root.querySelector(".chat-pending");
    // Only the reader's own move upwards stops the following: a resize also fires scroll events.
    let top = 0;
    this.#scroller.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
      if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) this.#following = true;
      else if (scrollTop < top) this.#following = false;
      top = scrollTop;
    });
    const sizes = new ResizeObserver(() => this.#following && this.follow());
    sizes.observe(this.#scroller);
    sizes.observe(this.#scroller.firstElementChild);
  }

  /** From now on a screen reader announces additions. What is already here stays silent. */
  goLive() {
    this.#log.setAttribute("aria-live", "polite");
  }

  /** Returns the message's element. */
  add(turn) {
    const message = this.#message(turn.speaker, turn.text);
    message.dataset.seq = turn.seq;
    if (turn.card) message.append(resultCard(turn.card));
    this.#log.append(message);
    this.follow();
    return message;
  }

  /** Show the messages that are not committed, each with the words in `state`. */
  showPending(messages, state) {
    this.#pending.replaceChildren(
      ...messages.map(({ text }) => {
        const message = this.#message("user", text);
        message.append(element("span", { className: "message-state", textContent: state }));
        return message;
      }),
    );
  }

  showTyping(typing) {
    this.#root.querySelector(".chat-typing").hidden = !typing;
  }

  /** Scroll to the end, but never past the first line of a reply that is taller than the window. */
  follow() {
    this.#following = true;
    const last = this.#pending?.lastElementChild ?? this.#log.lastElementChild;
    const isReply = last?.classList.contains("from-system");
    this.#scroller.scrollTop = isReply ? last.offsetTop - 8 : this.#scroller.scrollHeight;
  }

  #message(speaker, text) {
    const name = this.#root.dataset[speaker === "user" ? "userName" : "systemName"];
    return element(
      "div",
      { className: `message from-${speaker}` },
      element("span", { className: "visually-hidden", textContent: `${name} ` }),
      element("p", { className: "bubble", dir: "auto", textContent: text }),
    );
  }
}
