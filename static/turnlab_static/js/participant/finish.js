// Ending a conversation takes two steps, and waits until every message has been committed.

import { chat } from "../chat/index.js";

const opener = document.querySelector("#finish-open");
const dialog = document.querySelector("#finish");

function update() {
  const when = { silent: !chat.hasUserTurn && !chat.isSending, sending: chat.isSending, draft: chat.draft !== "" };
  for (const note of dialog.querySelectorAll("[data-when]")) note.hidden = !when[note.dataset.when];
  dialog.querySelector("#finish-confirm").disabled = when.silent || when.sending;
  opener.hidden = chat.ended;
}

opener.addEventListener("click", () => {
  update();
  dialog.showModal();
});
dialog.querySelector("#finish-cancel").addEventListener("click", () => dialog.close());
document.addEventListener("chat:change", update);
// When the assistant says goodbye, the button stands out. Only the participant ends the dialog.
document.addEventListener("chat:turn", ({ detail }) => opener.classList.toggle("primary", Boolean(detail.closing)));
document.addEventListener("chat:end", () => dialog.close());
update();
