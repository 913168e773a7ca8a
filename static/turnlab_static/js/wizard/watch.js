// An observer's page: one dialog, live, with no way to act on it.

import { Line } from "./line.js";
import { Pane } from "./pane.js";

const stage = document.querySelector(".stage");
let pane = null;

const line = new Line(stage, (frame) => {
  if (frame.type === "dialog") (pane ??= new Pane(stage, line)).update(frame);
  if (frame.type !== "desk") return;
  stage.classList.toggle("is-empty", frame.held.length === 0);
  if (frame.held.length === 0) pane = pane?.root.remove();
});
setInterval(() => pane?.tick(), 500);
