// Shows where two outputs first differ, down to the character.
import { element } from "./dom.js";

const CUT_BYTES = 4096;
const LONGEST_CHARACTER = 4;
const UNSEEN = /(?![ \t\r\n])[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;
const BLANKS = { " ": "space", "\t": "tab", "": "end" };

/** Spells out characters that cannot be seen, pass for a space, or reorder what is around them. */
export const visible = (text) =>
  text.replace(UNSEEN, (character) => `<U+${character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}>`);

/** Unlike trimEnd, this keeps a no-break space and its kin, as the judge does. */
function withoutEndBlanks(text) {
  let end = text.length;
  while (end > 0 && " \t\r\n".includes(text[end - 1])) end--;
  return text.slice(0, end);
}

/** Returns {lines, cut}. A failure says only that one of its texts was cut, so the length tells which. */
export function linesOf(text, truncated = false) {
  const kept = withoutEndBlanks(text);
  return {
    lines: kept ? kept.split(/\r\n?|\n/) : [],
    cut: truncated && new TextEncoder().encode(text).length > CUT_BYTES - LONGEST_CHARACTER,
  };
}

/** Returns {line, column}, or null if no difference can be seen, or if it may be only where a text was cut. */
export function firstDifference(...texts) {
  const [left, right] = texts.map(({ lines }) => lines.map(withoutEndBlanks));
  const line = (left.length > right.length ? left : right).findIndex((_, at) => left[at] !== right[at]);
  if (line < 0) return null;
  const [one, other] = [left, right].map((lines) => [...(lines[line] ?? "")]);
  let column = 0;
  while (column < one.length && one[column] === other[column]) column++;
  const isPastCut = ({ lines, cut }, side) =>
    cut && (line >= lines.length || (line === lines.length - 1 && column >= [one, other][side].length));
  return texts.some(isPastCut) ? null : { line, column };
}

/** Returns lines as text, with a mark on one of them, and on one character if the place has a column. */
export function marked(lines, place) {
  if (!place || !(place.line in lines)) return [visible(lines.join("\n"))];
  const { line, column } = place;
  return [
    visible(lines.slice(0, line).map((text) => `${text}\n`).join("")),
    element("mark", "", ...(column === undefined ? [visible(lines[line])] : aroundColumn(lines[line], column))),
    visible(lines.slice(line + 1).join("\n")),
  ];
}

function aroundColumn(line, column) {
  const characters = [...withoutEndBlanks(line)];
  const character = characters[column] ?? "";
  const differing = element("span", `differs ${BLANKS[character] ?? ""}`, visible(character));
  differing.title = `The first difference, in column ${column + 1}`;
  return [visible(characters.slice(0, column).join("")), differing, visible(characters.slice(column + 1).join(""))];
}

/** Scrolls each pane to its mark. The panes must be in view. */
export function revealMarks(container) {
  for (const mark of container.querySelectorAll("mark")) {
    const pane = mark.closest("pre");
    pane.scrollTop = mark.offsetTop - pane.clientHeight / 2;
    const differing = mark.querySelector(".differs");
    if (differing && differing.offsetLeft + differing.offsetWidth > pane.clientWidth * 0.8) {
      pane.scrollLeft = differing.offsetLeft - pane.clientWidth / 3;
    }
  }
}
