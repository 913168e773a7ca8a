// Answers that are given but not yet sent survive a reload, and a missed question gets the focus.

import { Saved } from "../saved.js";

const form = document.querySelector("#questionnaire");
const saved = new Saved("sessionStorage", "answers");
const fields = Array.from(form.querySelectorAll(".question :is(input, textarea)"));
const draft = saved.read({});

for (const field of draft.of === form.dataset.draft ? fields : []) {
  if (field.type === "radio") field.checked ||= draft.answers[field.name] === field.value;
  else field.value ||= draft.answers[field.name] ?? "";
}
form.addEventListener("input", () => {
  const given = fields.filter((field) => field.type !== "radio" || field.checked);
  saved.write({ of: form.dataset.draft, answers: Object.fromEntries(given.map(({ name, value }) => [name, value])) });
});
// After a missed question this page is the answer to a POST, which a reload would ask to send again.
history.replaceState(null, "", form.dataset.page);
form.querySelector(".is-missed :is(input, textarea)")?.focus();
