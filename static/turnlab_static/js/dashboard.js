// Menus, a judge's keys, confirmations, copy buttons, and the polling of live progress.

const POLL_MS = 3000;
const SLOW_MS = 4000;

// On a phone the navigation scrolls sideways.
for (const link of document.querySelectorAll(":is(.topbar-nav, .tabs) [aria-current]")) {
  const bar = link.closest("nav");
  bar.scrollLeft = link.offsetLeft - bar.clientWidth / 2;
}

function closeMenus(unlessHolding) {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(unlessHolding);
}
document.addEventListener("click", ({ target }) => closeMenus(target));
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus(null));

document.addEventListener("keydown", (event) => {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || !/^[a-z]$/i.test(event.key)) return;
  document.querySelector(`.judging [aria-keyshortcuts="${event.key.toLowerCase()}"]`)?.click();
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
  else if (event.submitter?.hasAttribute("data-slow")) sayThatItIsSlow(event.submitter);
});

// A domain's first use waits for its models.
function sayThatItIsSlow(button) {
  const label = button.textContent;
  const timer = setTimeout(() => (button.textContent = "Preparing the models…"), SLOW_MS);
  addEventListener("pagehide", () => (clearTimeout(timer), (button.textContent = label)), { once: true });
}

for (const button of document.querySelectorAll("[data-copy]")) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    const field = document.getElementById(button.dataset.copy);
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      button.textContent = "Copied";
    } catch {
      // Browsers keep the clipboard from pages served over plain HTTP.
      button.textContent = "Press Ctrl+C";
    }
    setTimeout(() => (button.textContent = label), 2000);
  });
}

for (const region of document.querySelectorAll("[data-poll]")) {
  let shown = null;
  setInterval(() => document.hidden || htmx.trigger(region, "poll"), Number(region.dataset.poll) || POLL_MS);
  region.addEventListener("htmx:beforeSwap", ({ detail }) => {
    // Swapping in the same numbers would only take away the reader's focus and scroll position.
    if (detail.serverResponse === shown) detail.shouldSwap = false;
    else if (detail.shouldSwap) shown = detail.serverResponse;
  });
  region.addEventListener("htmx:afterRequest", ({ detail }) => {
    document.getElementById("stale").hidden = Boolean(detail.successful);
  });
}

// A fragment that was redirected is the sign-in page: the session is over.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (new URL(detail.xhr.responseURL).pathname !== new URL(detail.pathInfo.requestPath, location).pathname) {
    detail.shouldSwap = false;
    location.reload();
  }
});
