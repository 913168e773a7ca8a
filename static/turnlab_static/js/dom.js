// Building and updating the page. Text only ever goes in as text, so markup stays text.

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

/** Leaves an unchanged text alone, which a screen reader would announce again. */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** A length of time as m:ss. */
export function minutes(ms) {
  const seconds = Math.max(Math.round(ms / 1000), 0);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
