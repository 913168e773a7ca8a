// On a phone the scenario card and the on-screen keyboard share little room with the conversation.

const narrow = matchMedia("(max-width: 52rem)");
const short = matchMedia("(max-height: 30rem)");
const scenario = document.querySelector(".scenario");
const input = document.querySelector(".chat-composer textarea");

function fitScenario() {
  if (!narrow.matches) scenario.open = true;
  else if (short.matches) scenario.open = false;
}

// iOS lays its keyboard over the page and leaves the page's height as it was.
function fitViewport() {
  if (visualViewport.scale > 1) return;
  document.body.style.height = `${visualViewport.height}px`;
  scrollTo(0, 0);
}

for (const type of ["focus", "input"]) {
  input.addEventListener(type, () => narrow.matches && (scenario.open = false));
}
narrow.addEventListener("change", fitScenario);
short.addEventListener("change", fitScenario);
visualViewport.addEventListener("resize", fitViewport);
fitScenario();
