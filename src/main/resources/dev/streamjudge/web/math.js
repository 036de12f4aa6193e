// Formulas. KaTeX is large, so it is fetched only once a statement has one.
import { element } from "./dom.js";

/** Polygon's three dollars are inline. The last group that matches is the formula. */
const FORMULA = /\$\$\$([^$]+)\$\$\$|\$\$([^]+?)\$\$|\\\[([^]+?)\\\]|\\\(([^]+?)\\\)|\$((?:[^$\\]|\\[^])+)\$/y;

let library;

/** Returns {raw, source, display} if a formula starts at this place. */
export function formulaAt(text, at) {
  FORMULA.lastIndex = at;
  const found = FORMULA.exec(text);
  return found && { raw: found[0], source: found.slice(1).find(Boolean), display: Boolean(found[2] ?? found[3]) };
}

/** Returns an element that shows the source until it is typeset, and for good if it cannot be. */
export function formula({ source, display }) {
  const made = element("span", display ? "formula display" : "formula", source);
  library ??= load();
  library
    .then((katex) => {
      const typeset = element("span", "");
      // KaTeX trusts no command that links or loads, unless it is told to.
      katex.render(source, typeset, { displayMode: display, strict: "ignore", maxSize: 20 });
      made.replaceChildren(typeset);
    })
    .catch(() => made.classList.add("raw"));
  return made;
}

async function load() {
  document.head.append(Object.assign(element("link", ""), { rel: "stylesheet", href: "assets/lib/katex.css" }));
  return (await import("./lib/katex.js")).default;
}
