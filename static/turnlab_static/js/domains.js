// The forms of the domain pages: a size check before a long upload, a question before deleting, one submit.

for (const input of document.querySelectorAll("[data-limit]")) {
  input.addEventListener("change", () => {
    const limit = Number(input.dataset.limit);
    const tooLarge = input.files[0]?.size > limit;
    input.setCustomValidity(tooLarge ? `This file is larger than the limit of ${limit / 2 ** 20} MB.` : "");
    if (tooLarge) input.reportValidity();
  });
}

for (const form of document.querySelectorAll("[data-busy]")) {
  let restore = null;
  form.addEventListener("submit", (event) => {
    const button = event.submitter;
    if (restore || (button.dataset.confirm && !confirm(button.dataset.confirm))) {
      event.preventDefault();
      return;
    }
    // A disabled button would not send its name and value.
    const label = button.textContent;
    button.textContent = form.dataset.busy;
    button.ariaDisabled = "true";
    restore = () => {
      button.textContent = label;
      button.ariaDisabled = restore = null;
    };
  });
  addEventListener("pageshow", () => restore?.());
}
