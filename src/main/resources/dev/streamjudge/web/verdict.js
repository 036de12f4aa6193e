// A verdict as elements, in the report's shapes.
import { element, facts, number } from "./dom.js";

const MEANINGS = {
  AC: "Accepted",
  WA: "Wrong answer",
  PE: "Presentation error",
  TLE: "Time limit exceeded",
  MLE: "Memory limit exceeded",
  OLE: "Output limit exceeded",
  RTE: "Run-time error",
  CE: "Compile error",
  INVALID: "Invalid input",
  JE: "Judging error",
  REJECTED: "Could not be read",
};
const CUT_BYTES = 4096;
const LONGEST_CHARACTER = 4;

export const meaning = (code) => MEANINGS[code] ?? code;

/** Shows two decimals at most, and never rounds up to a full score. */
const points = (value) => Math.trunc(value * 100 + 1e-6) / 100;
const scoreOf = ({ score, maxScore }) => `${points(score)}${maxScore === undefined ? "" : `/${points(maxScore)}`}`;

/** With a verdict or a group that has a score, it shows that too. */
export function chip(code, scored = {}) {
  const made = element("span", `chip ${code}`, scored.score === undefined ? code : `${code} ${scoreOf(scored)}`);
  made.title = meaning(code);
  return made;
}

/** Spells out control and direction characters, which would hide a difference or reorder what is around them. */
export function visible(text) {
  return text.replace(
    /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]/g,
    (character) => `<U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}>`,
  );
}

/** Returns everything below a verdict's message. */
export function evidence(verdict, ...moreFacts) {
  const ran = verdict.total > 0 && verdict.verdict !== "CE";
  const pairs = [
    ["Test", verdict.language && (verdict.doubt ?? verdict).failure?.test],
    ran && ["Passed", `${verdict.passed} of ${verdict.total}`],
    ran && ["Time", `${number(verdict.timeMs)} ms`],
    ran && ["Memory", `${(verdict.memoryKb / 1024).toFixed(1)} MiB`],
    ["Language", verdict.toolchain || verdict.language],
    ["Replay", verdict.run],
    ...moreFacts,
  ];
  const notes = visible((verdict.notes ?? []).join("\n"));
  return [
    element("p", "facts", ...facts(pairs)),
    verdict.groups && element("ul", "groups", ...verdict.groups.map(groupLine)),
    verdict.failure && counterexample(verdict.failure),
    ...(verdict.doubt ? doubtParts(verdict.doubt) : []),
    notes && figure("", "Notes", element("pre", "notes", element("code", "", notes))),
  ].filter(Boolean);
}

export const doubtLine = (doubt) => `doubt: ${doubt.verdict} on a derived test: ${visible(doubt.message)}`;

const doubtParts = (doubt) => [
  element("p", "doubt", doubtLine(doubt)),
  element(
    "p",
    "muted",
    "The verdict stands. This test was made from the problem's validator, which may allow inputs that its statement does not.",
  ),
  doubt.failure && counterexample(doubt.failure),
];

const groupLine = (group) => element("li", "", chip(group.verdict, group), " ", element("bdi", "", visible(group.name)));

/** Scrolls each pane to its marked line. The panes must be in view. */
export function revealMarks(container) {
  for (const mark of container.querySelectorAll("mark")) {
    const pane = mark.closest("pre");
    pane.scrollTop = mark.offsetTop - pane.clientHeight / 2;
  }
}

function counterexample(failure) {
  const texts = [failure.input, failure.expected, failure.actual, failure.exchange ?? ""];
  const [input, expected, actual, exchange] = texts.map((text) => ({
    lines: text.trimEnd() ? visible(text).trimEnd().split(/\r\n?|\n/) : [],
    cut: failure.truncated && new TextEncoder().encode(text).length > CUT_BYTES - LONGEST_CHARACTER,
  }));
  const line = firstDifference(expected, actual);
  const hasOutputs = expected.lines.length + actual.lines.length > 0;
  return element(
    "div",
    "test",
    pane("input", "Input", input, -1),
    hasOutputs && pane("expected", "Expected", expected, line),
    hasOutputs && pane("actual", "Actual", actual, line),
    failure.exchange !== undefined &&
      pane("actual", "End of the exchange (> program, < judge)", { lines: exchange.lines }, exchange.lines.length - 1),
  );
}

/** Returns -1 if no difference can be seen, or if it may be only where a text was cut. */
function firstDifference(...texts) {
  const [left, right] = texts.map((text) => text.lines);
  const longer = left.length > right.length ? left : right;
  const line = longer.findIndex((_, at) => left[at]?.trimEnd() !== right[at]?.trimEnd());
  return texts.some((text) => text.cut && line >= text.lines.length - 1) ? -1 : line;
}

function pane(kind, title, { lines, cut }, marked) {
  const parts =
    marked in lines
      ? [
          lines.slice(0, marked).map((line) => `${line}\n`).join(""),
          element("mark", "", lines[marked]),
          lines.slice(marked + 1).join("\n"),
        ]
      : [lines.join("\n")];
  const content = lines.length ? element("code", "", ...parts) : element("i", "muted", "nothing");
  return figure(kind, cut ? `${title} (its start)` : title, element("pre", "", content));
}

const figure = (kind, title, content) => element("figure", kind, element("figcaption", "", title), content);
