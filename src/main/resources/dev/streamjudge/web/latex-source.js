// Reads LaTeX's syntax: arguments, environments and macros. What they mean is in latex.js.

const MACRO_ROUNDS = 4;
const MAX_EXPANDED = 500_000;

/** A place in a text. Whatever is never closed runs to the text's end. */
export class Source {
  constructor(text) {
    this.text = text;
    this.at = 0;
  }

  get done() {
    return this.at >= this.text.length;
  }

  /** Moves past a sticky pattern, and returns its match or null. */
  take(pattern) {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  /** Returns what is in the square brackets that follow, if any do. */
  option() {
    return this.take(/[ \t]*\[([^\]]{0,200})\]/y)?.[1];
  }

  /** Returns what is in the braces that follow, or nothing if none do. */
  argument() {
    return this.take(/\s*\{/y) ? this.until(/\\[^]|(\{)|(\})/g) : "";
  }

  /** Returns the rest of an environment that has begun. */
  body(name) {
    const escaped = name.replace("*", "\\*");
    return this.until(new RegExp(`(\\\\begin\\{${escaped}\\})|(\\\\end\\{${escaped}\\})`, "g"));
  }

  /** The pattern's first group opens a level, and its second closes one. */
  until(pattern) {
    const start = this.at;
    pattern.lastIndex = start;
    for (let depth = 1, found; (found = pattern.exec(this.text)); ) {
      depth += found[1] ? 1 : found[2] ? -1 : 0;
      if (depth === 0) {
        this.at = pattern.lastIndex;
        return this.text.slice(start, found.index);
      }
    }
    this.at = this.text.length;
    return this.text.slice(start);
  }
}

/** Splits at a command or an ampersand, but not inside braces or an environment. */
export function split(text, separator) {
  const parts = [];
  let start = 0;
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/\\(?:[a-zA-Z]+|[^])|[{}&]/g)) {
    if (token === "{" || token === "\\begin") depth++;
    else if (token === "}" || token === "\\end") depth--;
    else if (token === separator && depth === 0) {
      parts.push(text.slice(start, index));
      start = index + token.length;
    }
  }
  return [...parts, text.slice(start)];
}

/** Puts a statement's own macros in place. The work is bounded, as a macro may call itself. */
export function expanded(text) {
  const macros = new Map();
  let result = rewritten(text, (name, source) => {
    if (!["newcommand", "renewcommand", "providecommand", "def"].includes(name)) return undefined;
    const defined = source.take(/\*?\s*(?:\{\\([a-zA-Z]+)\}|\\([a-zA-Z]+))((?:#\d)*)/y);
    if (!defined) return undefined;
    const count = Math.min(9, Number(source.option() ?? defined[3].length / 2) || 0);
    macros.set(defined[1] ?? defined[2], { count, body: source.argument() });
    return "";
  });
  let room = MAX_EXPANDED;
  for (let round = 0; round < MACRO_ROUNDS && macros.size; round++) {
    result = rewritten(result, (name, source) => {
      if (!macros.has(name) || room < 0) return undefined;
      const { count, body } = macros.get(name);
      const values = Array.from({ length: count }, () => source.argument());
      const filled = body.replace(/#(\d)/g, (_, place) => values[place - 1] ?? "");
      room -= filled.length + 2;
      // Braces keep the body apart from a command before it, and whole after a ^ or a _.
      return `{${filled}}`;
    });
  }
  return result;
}

/** Calls back for each command, which may read on and return a text to stand in its place. */
function rewritten(text, replacement) {
  const source = new Source(text);
  let result = "";
  while (!source.done) {
    const [raw, name] = source.take(/\\([a-zA-Z]+)|\\[^]?|[^\\]+/y);
    result += (name && replacement(name, source)) ?? raw;
  }
  return result;
}
