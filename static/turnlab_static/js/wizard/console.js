// The wizard's console: the queue, the dialogs held, and the keys.

import { isComposing } from "../chat/composer.js";
import { element, minutes, write } from "../dom.js";
import { Saved } from "../saved.js";
import { chime } from "./chime.js";
import { Line } from "./line.js";
import { Seat } from "./seat.js";

const RING_AGAIN_MS = 15_000;
const WARNING_MS = 6_000;
const KEYS = {
  "/": "palette", p: "palette", t: "write", s: "search", c: "correct", m: "notes", h: "handOver", x: "close",
  Enter: "approve", n: "take", a: "duty", "?": "help", " ": "nextWaiting",
  ArrowLeft: "previous", ArrowRight: "next", ArrowUp: "earlier", ArrowDown: "later",
};

const stage = document.querySelector(".stage");
const title = document.title;
const seats = new Map();
const current = new Saved("sessionStorage", "console:current");
const line = new Line(stage, (frame) => ({ desk: showDesk, dialog: showDialog })[frame.type]?.(frame));
let desk = { available: false, queue: [], held: [] };
let seat = null;
let rangAt = 0;
let warningTimer;

const actions = {
  duty: () => ask({ type: "available", available: !desk.available }),
  take: () => desk.queue.length && claim(desk.queue[0].id),
  help: () => document.querySelector("#keys").showModal(),
  previous: () => turnBy(-1),
  next: () => turnBy(1),
  nextWaiting: () => open(called().sort((a, b) => b.waited - a.waited).find((other) => other !== seat) ?? seat),
  earlier: () => seat?.step(-1),
  later: () => seat?.step(1),
};

const held = () => desk.held.map((id) => seats.get(id)).filter(Boolean);
const called = () => held().filter(({ view }) => view.called);
const perform = (name) => (actions[name] ? actions[name]() : seat?.[name]());
const ask = (command) => line.ask(command).catch(({ message }) => warn(message));

function warn(text) {
  const notice = stage.querySelector(".chat-refusal");
  write(notice, text);
  clearTimeout(warningTimer);
  warningTimer = setTimeout(() => write(notice, ""), WARNING_MS);
}

async function claim(id) {
  await ask({ type: "claim", dialog: id });
  open(seats.get(id) ?? seat);
}

function turnBy(step) {
  const all = held();
  open(all.at((all.indexOf(seat) + step) % all.length));
}

function open(chosen) {
  seat = chosen ?? null;
  for (const other of seats.values()) other.root.hidden = other !== seat;
  seat?.noticed();
  seat?.focus();
  showLists();
}

function showDesk(frame) {
  const known = new Set(desk.queue.map(({ id }) => id));
  if (frame.queue.some(({ id }) => !known.has(id)) || !desk.available) rangAt = 0;
  desk = frame;
  const toggle = document.querySelector(".duty");
  toggle.disabled = false;
  toggle.setAttribute("aria-checked", desk.available);
  stage.classList.toggle("is-empty", desk.held.length === 0);
  for (const [id, gone] of seats) {
    if (desk.held.includes(id)) continue;
    seats.delete(id);
    gone.remove();
    if (gone === seat) open(held()[0]);
  }
  showLists();
}

function showDialog(view) {
  if (!desk.held.includes(view.id)) return;
  const isNew = !seats.has(view.id);
  if (isNew) seats.set(view.id, new Seat(stage, line, view.id, warn));
  const changed = seats.get(view.id);
  const isCalling = view.called && !changed.view?.called;
  changed.root.hidden = changed !== seat;
  changed.update(view);
  // After a reload, go back to the dialog that was open.
  if (!seat || (isNew && view.id === current.read(null))) open(changed);
  else if (isCalling && (changed !== seat || !document.hasFocus() || view.control === "on_call")) chime(660);
  showLists();
}

function row({ name, study, language }, state, onclick) {
  const about = element("small", {}, `${study} · ${language.toUpperCase()}`);
  return element("li", {}, element("button", { onclick }, element("strong", {}, name), state, about));
}

function timer(since, kind) {
  const badge = element("span", { className: `badge ${kind}` });
  badge.dataset.since = since;
  return badge;
}

function showLists() {
  const waiting = desk.queue.map((entry) => {
    const item = row(entry, timer(entry.since, "danger"), () => claim(entry.id));
    if (entry.begun) item.querySelector("small").prepend("Under way · ");
    return item;
  });
  const yours = held().map((other) => {
    const { view } = other;
    const ended = view.ended && element("span", { className: "badge" }, "Ended");
    const item = row(view, view.called ? timer(view.waiting_since, "warning") : ended, () => open(other));
    item.firstChild.setAttribute("aria-current", other === seat);
    return item;
  });
  document.querySelector("#queue").replaceChildren(...waiting);
  document.querySelector("#held").replaceChildren(...yours);
  write(document.querySelector("#waiting-count"), String(desk.queue.length || ""));
  const due = desk.queue.length + called().length;
  document.title = due ? `(${due}) ${title}` : title;
  tick();
}

function tick() {
  seat?.tick();
  for (const badge of document.querySelectorAll("[data-since]")) write(badge, minutes(line.since(badge.dataset.since)));
  if (desk.available && desk.queue.length && Date.now() - rangAt > RING_AGAIN_MS) {
    rangAt = Date.now();
    chime(660, 880, 990);
  }
}

function onKey(event) {
  const { key, target } = event;
  if (isComposing(event) || event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog")) return;
  if (seat && key !== "Shift") seat.keys += 1;
  if (key === "Escape") return seat?.leaveBox();
  if (target.closest("input, textarea")) return;
  if (["Enter", " "].includes(key) && target.closest("a, button, summary")) return;
  const name = KEYS[key.length === 1 ? key.toLowerCase() : key];
  // By position, so that the digits work with Shift and on any layout.
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
  if (!name && !digit) return;
  event.preventDefault();
  if (event.repeat) return;
  if (name) perform(name);
  else seat?.suggestion(digit - 1, event.shiftKey);
}

// A key is counted before the box that it lands in sends the reply.
addEventListener("keydown", onKey, { capture: true });
addEventListener("click", ({ target }) => {
  const name = target.closest("[data-do]")?.dataset.do;
  if (!name) return;
  seat?.focus();
  perform(name);
});
addEventListener("pagehide", () => current.write(seat?.view.id ?? null));
setInterval(tick, 500);
