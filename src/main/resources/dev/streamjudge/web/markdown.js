// Markdown as elements. The library only parses: no HTML is made, so none of a statement's can run.
import { element, missingPicture, outerLink } from "./dom.js";
import { Marked } from "./lib/marked.js";
import { formula, formulaAt } from "./math.js";

const ENTITIES = {
  amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\u00a0", le: "\u2264", ge: "\u2265", ne: "\u2260",
  times: "\u00d7", middot: "\u00b7", minus: "\u2212", hellip: "\u2026", ndash: "\u2013", mdash: "\u2014",
};

const parser = new Marked({
  extensions: [
    {
      name: "formula",
      level: "inline",
      start: (text) => text.indexOf("$"),
      tokenizer(text) {
        const found = text.startsWith("$") && formulaAt(text, 0);
        // In "$5 and $6" the dollars are money.
        const isMoney = found && !found.display && /\s$/.test(found.source) && !/^\s/.test(found.source);
        return found && !isMoney ? { type: "formula", ...found } : undefined;
      },
    },
  ],
});

export const fromMarkdown = (text) => nodesOf(parser.lexer(text));

const nodesOf = (tokens) => tokens.flatMap(nodeOf);
const around = (tag, { tokens }) => element(tag, "", ...nodesOf(tokens));

function nodeOf(token) {
  switch (token.type) {
    case "space":
    case "def":
      return [];
    case "paragraph":
      return around("p", token);
    case "heading":
      return around(token.depth <= 2 ? "h3" : "h4", token);
    case "blockquote":
    case "strong":
    case "em":
    case "del":
      return around(token.type, token);
    case "br":
    case "hr":
      return element(token.type, "");
    case "code":
      return element("pre", "", element("code", "", token.text));
    case "codespan":
      return element("code", "", token.text);
    case "list":
      return listOf(token);
    case "table":
      return tableOf(token);
    case "link":
      return outerLink(token.href, ...nodesOf(token.tokens));
    case "image":
      return missingPicture(token.text);
    case "formula":
      return formula(token);
    case "escape":
      return token.text;
    case "text":
      return token.tokens ? nodesOf(token.tokens) : decoded(token.text);
    default:
      return token.block ? element("p", "", token.raw) : token.raw;
  }
}

function listOf({ ordered, start, items }) {
  const list = element(ordered ? "ol" : "ul", "", ...items.map((item) => around("li", item)));
  if (ordered) list.start = start;
  return list;
}

function tableOf({ header, rows }) {
  const row = (tag, cells) => element("tr", "", ...cells.map((cell) => around(tag, cell)));
  return element("div", "wide-table", element("table", "", row("th", header), ...rows.map((cells) => row("td", cells))));
}

const decoded = (text) =>
  text.replace(/&(?:#(\d{1,6})|#x([\da-f]{1,5})|([a-z]+));/gi, (whole, decimal, hex, name) => {
    if (name) return Object.hasOwn(ENTITIES, name) ? ENTITIES[name] : whole;
    return String.fromCodePoint(decimal ? Number(decimal) : parseInt(hex, 16));
  });
