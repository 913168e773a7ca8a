// A type-ahead list, filled by the server. Typing may run ahead of it: Enter waits for the list that is due.

import { isComposing } from "../chat/composer.js";
import { resultCard } from "../chat/transcript.js";
import { element, write } from "../dom.js";

let pickers = 0;

/** An option's key or code, its name, and what the participant would read. */
export function optionParts({ label, text, problem, slow }, key) {
  const detail = problem ?? (slow ? "Asks an outside back end." : text !== label && text);
  return [
    key && element("kbd", {}, key),
    element("strong", {}, label),
    detail && element("span", { dir: "auto" }, detail),
  ].filter(Boolean);
}

export class Picker {
  #root;
  #input;
  #list;
  #task = null;
  #options = [];
  #index = 0;
  #loading = null;
  #outdated = false;
  #closed;

  constructor(root, closed) {
    this.#root = root;
    this.#closed = closed;
    this.#input = root.querySelector("input");
    this.#list = root.querySelector("ol");
    this.#list.id = `picker-${++pickers}`;
    this.#input.setAttribute("aria-controls", this.#list.id);
    this.#input.addEventListener("input", () => this.refresh());
    this.#input.addEventListener("keydown", (event) => this.#onKey(event));
    this.#list.addEventListener("mousedown", (event) => event.preventDefault());
  }

  get isOpen() {
    return this.#task !== null;
  }

  /** `task` has a `title`, a `hint`, `load(query, patient)` and `choose(option, toEdit)`. */
  open(task, query = "") {
    this.#task = task;
    write(this.#root.querySelector(".eyebrow"), task.title);
    Object.assign(this.#input, { value: query, placeholder: task.hint });
    this.#show([]);
    this.#root.hidden = false;
    this.#input.focus();
    this.refresh();
  }

  close() {
    if (!this.#task) return;
    this.#task = null;
    this.#root.hidden = true;
    this.#closed();
  }

  /** One request at a time, and only the latest one's list is shown. */
  refresh(patient = false) {
    this.#outdated = true;
    this.#loading ??= this.#load(patient).finally(() => (this.#loading = null));
  }

  async #load(patient) {
    while (this.#outdated && this.#task) {
      this.#outdated = false;
      const options = await this.#task.load(this.#input.value, patient);
      if (!this.#outdated) this.#show(options ?? []);
    }
  }

  #onKey(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (isComposing(event) || !(step || event.key === "Enter")) return;
    event.preventDefault();
    if (!event.repeat || step) this.#whenLoaded(() => (step ? this.#move(step) : this.#choose(event.shiftKey)));
  }

  async #whenLoaded(act) {
    const task = this.#task;
    if (this.#loading) {
      this.#input.readOnly = true;
      await this.#loading;
      this.#input.readOnly = false;
    }
    if (this.#task === task) act();
  }

  #move(step) {
    this.#highlight((this.#index + step + this.#options.length) % (this.#options.length || 1));
  }

  #choose(toEdit) {
    const option = this.#options[this.#index];
    const task = this.#task;
    if (!option || option.problem) return;
    if (option.slow && task.showsFirst) return this.refresh(true);
    this.close();
    task.choose(option, toEdit);
  }

  #show(options) {
    this.#options = options;
    const row = (option, index) => {
      const item = element("li", { id: `${this.#list.id}-${index}`, role: "option" }, ...optionParts(option, option.code));
      item.setAttribute("aria-disabled", Boolean(option.problem));
      item.addEventListener("click", (event) => {
        this.#highlight(index);
        this.#choose(event.shiftKey);
      });
      return item;
    };
    this.#list.replaceChildren(...options.map(row));
    this.#highlight(0);
  }

  #highlight(index) {
    this.#index = index;
    const rows = [...this.#list.children];
    rows.forEach((row, at) => row.setAttribute("aria-selected", at === index));
    rows[index]?.scrollIntoView({ block: "nearest" });
    this.#input.setAttribute("aria-activedescendant", rows[index]?.id ?? "");
    const card = this.#options[index]?.card;
    this.#root.querySelector(".picker-preview").replaceChildren(...(card ? [resultCard(card)] : []));
  }
}
