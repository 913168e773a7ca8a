// Copies a table so that it pastes into Word with its rules. Word reads only inline styles.

const RULE = "1pt solid black";

function forWord(figure) {
  const copy = document.createElement("div");
  const caption = document.createElement("p");
  caption.textContent = figure.querySelector("figcaption span").textContent;
  const table = figure.querySelector("table").cloneNode(true);
  copy.append(caption, table, figure.querySelector(".note")?.cloneNode(true) ?? "");
  for (const link of table.querySelectorAll("a")) link.replaceWith(link.textContent);
  table.style.borderCollapse = "collapse";
  for (const row of table.rows) {
    for (const cell of row.cells) {
      cell.style.cssText = "padding: 1pt 5pt; font-size: 9pt; font-weight: normal; vertical-align: top";
      cell.style.textAlign = cell.matches(".number") ? "right" : "left";
      if (cell.matches(".group")) cell.style.fontStyle = "italic";
      if (row.rowIndex === 0) cell.style.borderTop = RULE;
      if (row.rowIndex === 0 || row.rowIndex === table.rows.length - 1) cell.style.borderBottom = RULE;
    }
  }
  return copy.innerHTML;
}

document.addEventListener("click", ({ target }) => {
  if (!target.dataset.copied) return;
  const figure = target.closest("figure");
  // Unlike navigator.clipboard, a copy event also works on a page served over plain HTTP.
  document.addEventListener("copy", (event) => {
    event.clipboardData.setData("text/html", forWord(figure));
    event.clipboardData.setData("text/plain", figure.querySelector("table").innerText);
    event.preventDefault();
  }, { once: true });
  document.execCommand("copy");
  const label = (target.dataset.label ??= target.textContent);
  target.textContent = target.dataset.copied;
  setTimeout(() => (target.textContent = label), 2000);
});

function showButtons() {
  for (const button of document.querySelectorAll("[data-copied]")) button.hidden = false;
}
showButtons();
document.addEventListener("htmx:afterSettle", showButtons);
