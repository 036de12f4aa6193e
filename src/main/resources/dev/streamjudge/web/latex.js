// The LaTeX that statements use, as elements. Of a command that is not known here, the arguments are shown.
import { element, missingPicture, outerLink } from "./dom.js";
import { expanded, Source, split } from "./latex-source.js";
import { formula, formulaAt } from "./math.js";

const table = (entries) => new Map(Object.entries(entries));

const TAGS = table({
  section: "h3", subsection: "h4", subsubsection: "h4", paragraph: "h4", caption: "p", textbf: "strong", emph: "em",
  textit: "em", textsl: "em", texttt: "code", t: "code", underline: "u", sout: "del", textsuperscript: "sup",
  textsubscript: "sub",
});

/** They hold for the rest of their group. */
const SWITCHES = table({ bf: "strong", bfseries: "strong", em: "em", it: "em", itshape: "em", tt: "code", ttfamily: "code" });

const HEADINGS = table({
  Input: "Input", InputFile: "Input", Output: "Output", OutputFile: "Output", Interaction: "Interaction",
  Scoring: "Scoring", Note: "Note", Notes: "Notes", Explanation: "Explanation", Explanations: "Explanations",
});

const SYMBOLS = table({
  dots: "\u2026", ldots: "\u2026", textbackslash: "\\", textasciitilde: "~", textasciicircum: "^", textunderscore: "_",
  textless: "<", textgreater: ">", textbar: "|", textendash: "\u2013", textemdash: "\u2014", texttrademark: "\u2122",
  textdegree: "\u00b0", copyright: "\u00a9", euro: "\u20ac", pounds: "\u00a3", LaTeX: "LaTeX", TeX: "TeX", quad: "\u2003",
  qquad: "\u2003\u2003", aa: "\u00e5", AA: "\u00c5", ae: "\u00e6", o: "\u00f8", O: "\u00d8", ss: "\u00df",
  ",": "\u202f", ";": " ", "\n": " ", "-": "", "/": "", "!": "", "@": "",
});

const ACCENTS = table({ "'": "\u0301", "`": "\u0300", '"': "\u0308", "^": "\u0302", "~": "\u0303" });

const LIGATURES = table({
  "``": "\u201c", "''": "\u201d", "`": "\u2018", "---": "\u2014", "--": "\u2013", "<<": "\u00ab", ">>": "\u00bb", "~": "\u00a0",
});

/** How many of a command's first arguments are about layout. The page has a title of its own. */
const DROPPED = table({
  problemname: 1, label: 1, ref: 1, vspace: 1, hspace: 1, cline: 1, color: 1, textcolor: 1, usepackage: 1, input: 1,
  documentclass: 1, parbox: 1, scalebox: 1, setlength: 2, multicolumn: 2, multirow: 2, resizebox: 2,
});

const DROPPED_AFTER_BEGIN = table({ problem: 5, minipage: 1, wrapfigure: 2, multicols: 1, tabular: 1, longtable: 1, tabularx: 2 });

const BLOCKS = "h3, h4, p, ul, ol, pre, div, blockquote";
const NEW_PARAGRAPH = Symbol();

export const fromLatex = (text) => blocks(expanded(text));

/** Gathers what lies between blocks and empty lines into paragraphs. */
function blocks(text) {
  const made = [];
  let paragraph = null;
  for (const node of nodes(new Source(text))) {
    if (node === NEW_PARAGRAPH || node.matches?.(BLOCKS)) {
      paragraph = null;
      if (node !== NEW_PARAGRAPH) made.push(node);
    } else if (paragraph) {
      paragraph.append(node);
    } else if (typeof node !== "string" || node.trim()) {
      made.push((paragraph = element("p", "", node)));
    }
  }
  return made;
}

const inline = (text, isCode) => nodes(new Source(text), isCode).map((node) => (node === NEW_PARAGRAPH ? " " : node));

function nodes(source, isCode = false) {
  const made = [];
  while (!source.done) made.push(next(source, isCode));
  return made.flat();
}

function next(source, isCode) {
  const math = formulaAt(source.text, source.at);
  if (math) {
    source.at += math.raw.length;
    return formula(math);
  }
  if (source.take(/\n\s*\n|\\par\b/y)) return NEW_PARAGRAPH;
  if (source.text[source.at] === "{") return nodes(new Source(source.argument()), isCode);
  const name = source.take(/\\([a-zA-Z]+)\*?|\\([^])/y);
  if (name) return command(name[1] ?? name[2], source, isCode);
  const [text] = source.take(/[^\\{$\n]+|[^]/y);
  return text.replace(isCode ? /~/g : /``|''|`|---|--|<<|>>|~/g, (typed) => LIGATURES.get(typed));
}

function command(name, source, isCode) {
  if (TAGS.has(name)) return element(TAGS.get(name), "", ...inline(source.argument(), TAGS.get(name) === "code"));
  if (SWITCHES.has(name)) return element(SWITCHES.get(name), "", ...inline(source.take(/\s*([^]*)/y)[1], SWITCHES.get(name) === "code"));
  if (HEADINGS.has(name)) return element("h3", "", HEADINGS.get(name));
  if (SYMBOLS.has(name)) return SYMBOLS.get(name);
  if (ACCENTS.has(name)) return (source.take(/[a-zA-Z]/y)?.[0] ?? source.argument()).replace(/^./, `$&${ACCENTS.get(name)}`) || name;
  if (DROPPED.has(name)) return drop(source, DROPPED.get(name));
  switch (name) {
    case "begin":
      return environment(source.argument().replace(/[^\w*]/g, ""), source);
    case "\\":
    case "newline":
      source.take(/\[[-\d.]+[a-z]+\]/y);
      return element("br", "");
    case "verb":
      return element("code", "", source.take(/(.)(.*?)\1/y)?.[2]);
    case "url":
    case "href": {
      const address = source.argument().replace(/\\(\W)/g, "$1");
      return outerLink(address, ...(name === "url" ? [address] : inline(source.argument())));
    }
    case "footnote":
      return element("small", "", " (", ...inline(source.argument()), ")");
    case "includegraphics":
      drop(source, 1);
      return missingPicture();
    case "illustration":
      // By the format's rules it only decorates.
      return drop(source, 3);
    default:
      return /^[a-zA-Z]/.test(name) ? [] : name;
  }
}

function drop(source, count) {
  for (let left = count; left > 0; left--) {
    source.option();
    source.argument();
  }
  return [];
}

function environment(name, outer) {
  const raw = outer.body(name);
  if (name === "verbatim" || name === "lstlisting") {
    return element("pre", "", element("code", "", raw.replace(/^(\[.*\])?[ \t]*\n/, "").trimEnd()));
  }
  if (/^(equation|align|gather|displaymath|eqnarray)\*?$/.test(name)) {
    return formula({ source: `\\begin{aligned}${raw}\\end{aligned}`, display: true });
  }
  const source = new Source(raw);
  source.option();
  drop(source, DROPPED_AFTER_BEGIN.get(name) ?? 0);
  const body = raw.slice(source.at);
  if (HEADINGS.has(name)) return [element("h3", "", HEADINGS.get(name)), ...blocks(body)];
  switch (name) {
    case "itemize":
    case "description":
    case "enumerate":
      return element(name === "enumerate" ? "ol" : "ul", "", ...split(body, "\\item").slice(1).map(item));
    case "tabular":
    case "tabularx":
    case "longtable":
      return element("div", "wide-table", element("table", "", ...split(body, "\\\\").map(row).filter(hasContent)));
    case "quote":
    case "quotation":
      return element("blockquote", "", ...blocks(body));
    case "tikzpicture":
      return missingPicture();
    case "example":
    case "examplewide":
      // The page shows the examples from the tests.
      return [];
    default:
      return blocks(body);
  }
}

function item(text) {
  const source = new Source(text);
  const label = source.option();
  return element("li", "", ...blocks(`${label ? `\\textbf{${label}} ` : ""}${text.slice(source.at)}`));
}

const row = (text) => element("tr", "", ...split(text, "&").map((cell) => element("td", "", ...inline(cell))));
const hasContent = (made) => made.textContent.trim() !== "";
