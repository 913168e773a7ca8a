// Answers that are chosen but not yet sent survive a reload, and a missed question gets the focus.

import { Saved } from "../saved.js";

const form = document.querySelector("#questionnaire");
const saved = new Saved("sessionStorage", `answers:${form.dataset.dialog}`);
const radios = Array.from(form.querySelectorAll("input[type=radio]"));
const chosen = saved.read([]);

for (const radio of radios) radio.checked ||= chosen.includes(radio.id);
form.addEventListener("change", () => saved.write(radios.filter((radio) => radio.checked).map(({ id }) => id)));
// After a missed question this page is the answer to a POST, which a reload would ask to send again.
history.replaceState(null, "", form.dataset.page);
form.querySelector(".is-missed input")?.focus();
