// The study editor. The server draws the form again whenever its shape changes, and nothing is saved by that.

const form = () => document.getElementById("editor");
let action = "";
let unfolded = [];
let leaving = false;

function redraw(withAction) {
  action = withAction;
  // What is typed while the new form is on its way would be lost with the old one.
  form().setAttribute("aria-busy", "true");
  htmx.process(form());
  htmx.trigger(form(), "redraw");
}

for (const type of ["click", "beforeinput", "keydown"]) {
  document.addEventListener(type, (event) => {
    if (!event.target.closest("#editor[aria-busy]")) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
}

document.addEventListener("click", ({ target }) => target.dataset.action && redraw(target.dataset.action));
document.addEventListener("change", ({ target }) => "reshapes" in target.dataset && redraw(""));
document.addEventListener("input", ({ target }) => target.closest("#editor fieldset.card") && (form().dataset.unsaved = ""));

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.elt !== form()) return;
  detail.parameters.action = action;
  unfolded = [...form().querySelectorAll("details[open]")].map((fold) => fold.id);
});
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target !== form()) return;
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
});
// A request that failed leaves the old form in place.
document.addEventListener("htmx:afterRequest", ({ target }) => target.removeAttribute("aria-busy"));

addEventListener("submit", (event) => (leaving = event.target === form() && !event.defaultPrevented));
addEventListener("beforeunload", (event) => "unsaved" in form().dataset && !leaving && event.preventDefault());
