// One dialog as a wizard or an observer sees it: the transcript, what was understood, the slots and the timers.

import { Transcript } from "../chat/transcript.js";
import { element, minutes, write } from "../dom.js";

const DOUBTFUL = 0.6;
const SLOW_MS = 15_000;
const MODES = { approve: "You approve", on_call: "On call", acts_only: "Acts only" };

const percent = (share) => `${Math.round(share * 100)}%`;

function chips({ acts, confidence, corrected, automatic }) {
  const note = (text, kind = "") => element("span", { className: `act-note ${kind}` }, text);
  return [
    ...acts.map((text) => element("span", { className: "act" }, text)),
    confidence !== undefined && note(percent(confidence), confidence < DOUBTFUL ? "is-doubtful" : ""),
    corrected && note("corrected"),
    automatic && note("automatic"),
  ].filter(Boolean);
}

function slotRow({ name, value, required, belief, rejected, seq }) {
  const shown = element("dd", {}, value || (required ? "needed" : "–"));
  if (belief < 0.9) shown.append(element("span", { className: "act-note" }, percent(belief)));
  const row = element("div", {}, element("dt", {}, name), shown);
  row.className = rejected ? "is-rejected" : value ? "" : required ? "is-missing" : "is-empty";
  Object.assign(row.dataset, { slot: name, from: seq ?? "" });
  return row;
}

export class Pane {
  #line;
  #transcript;
  #messages = [];

  constructor(stage, line) {
    this.root = document.querySelector("#pane").content.firstElementChild.cloneNode(true);
    stage.append(this.root);
    this.#line = line;
    this.#transcript = new Transcript(this.root);
  }

  update(view) {
    this.view = view;
    this.root.setAttribute("aria-label", `Dialog with ${view.name}`);
    this.field("name", view.name);
    this.field("study", `${view.study} · ${view.language.toUpperCase()}`);
    this.field("mode", view.control ? (MODES[view.control] ?? "") : "Read only");
    this.field("ended", view.ended && `${view.ended}.`);
    this.field("task", view.task || "None yet");
    view.turns.forEach((turn, index) => this.#showTurn(turn, index));
    this.#transcript.goLive();
    this.root.querySelector(".slots").replaceChildren(...view.slots.map(slotRow));
    const scenario = this.root.querySelector(".pane-scenario");
    scenario.hidden = !view.scenario;
    this.field("story", view.scenario?.story ?? "");
    const objectives = view.scenario?.objectives ?? [];
    scenario.querySelector("ol").replaceChildren(...objectives.map((text) => element("li", {}, text)));
    this.tick();
  }

  /** For how long the participant has awaited an answer, if they do. */
  get waited() {
    return this.view.waiting_since && this.#line.since(this.view.waiting_since);
  }

  tick() {
    const { ended, started_at: started, closes_at: closes, wait_limit: limit } = this.view;
    const { waited } = this;
    const isLate = this.view.called && limit && waited > limit * 500;
    const wait = `Waiting ${minutes(waited)}${isLate ? ` of ${minutes(limit * 1000)}` : ""}`;
    const badge = this.field("wait", waited === null ? "" : wait);
    badge.classList.toggle("warning", waited > SLOW_MS);
    badge.classList.toggle("danger", Boolean(isLate));
    const left = closes ? ` · ${minutes(-this.#line.since(closes))} left` : "";
    this.field("clock", ended ? "" : minutes(this.#line.since(started)) + left);
  }

  field(name, text) {
    const node = this.root.querySelector(`[data-field=${name}]`);
    write(node, text);
    return node;
  }

  /** Mark the message that a correction would change. */
  select(seq) {
    this.#messages.forEach((message, index) => message.classList.toggle("is-selected", index + 1 === seq));
    if (seq) this.#messages[seq - 1].scrollIntoView({ block: "nearest" });
  }

  #showTurn(turn, index) {
    if (!this.#messages[index]) {
      this.#messages[index] = this.#transcript.add(turn);
      this.#messages[index].append(element("div", { className: "acts" }));
    }
    const acts = this.#messages[index].lastElementChild;
    const fresh = chips(turn);
    if (acts.textContent !== fresh.map((chip) => chip.textContent).join("")) acts.replaceChildren(...fresh);
  }
}
