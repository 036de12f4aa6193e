// A verdict as elements, in the report's shapes.
import { innerLink } from "./address.js";
import { firstDifference, linesOf, marked, visible } from "./difference.js";
import { element, facts, figure, number } from "./dom.js";

export const MEANINGS = {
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
};

export const meaning = (code) => (code === "REJECTED" ? "Could not be read" : (MEANINGS[code] ?? code));

/** Shows two decimals at most, and never rounds up to a full score. */
const points = (value) => Math.trunc(value * 100 + 1e-6) / 100;
const scoreOf = ({ score, maxScore }) => `${points(score)}${maxScore === undefined ? "" : `/${points(maxScore)}`}`;
const memoryOf = ({ memoryKb }) => `${(memoryKb / 1024).toFixed(1)} MiB`;

/** With a verdict or a group that has a score, it shows that too. */
export function chip(code, scored = {}) {
  const made = element("span", `chip ${code}`, scored.score === undefined ? code : `${code} ${scoreOf(scored)}`);
  made.title = meaning(code);
  return made;
}

export const permalink = ({ id, problem }) =>
  element("p", "permalink", innerLink("Link to this verdict", { problem, verdict: id }));

/** Returns everything below a verdict's message. */
export function evidence(verdict, ...moreFacts) {
  const ran = verdict.total > 0 && verdict.verdict !== "CE";
  const pairs = [
    ["Test", verdict.language && !verdict.custom && (verdict.doubt ?? verdict).failure?.test],
    ran && !verdict.custom && ["Passed", `${verdict.passed} of ${verdict.total}`],
    verdict.objective === "min" && ["Score", "lower is better"],
    ran && ["Time", `${number(verdict.timeMs)} ms`],
    ran && ["Memory", memoryOf(verdict)],
    ["Language", verdict.toolchain || verdict.language],
    ["Replay", verdict.run],
    ...moreFacts,
  ];
  return [
    element("p", "facts", ...facts(pairs)),
    verdict.replaces && replacement(verdict.replaces),
    verdict.groups && element("ul", "groups", ...verdict.groups.map(groupLine)),
    verdict.tests?.length > 0 && testTable(verdict.tests),
    verdict.failure && counterexample(verdict.failure),
    ...(verdict.custom ? customParts(verdict) : []),
    ...(verdict.doubt ? doubtParts(verdict.doubt) : []),
    ...(verdict.notes ?? []).filter((note) => !repeatsErrors(note, verdict.custom)).map(noteOf),
  ].filter(Boolean);
}

/** Several lines are a compiler's or a runtime's, whose carets must stay under what they point at. */
const noteOf = (note) =>
  note.trim().includes("\n") ? figure("", "Messages", visible(note.trimEnd())) : element("p", "note", visible(note));

const repeatsErrors = (note, custom) => Boolean(custom?.errors.includes(note.trim()));

const replacement = ({ verdict, why }) =>
  element("p", "replaces", "Replaces ", verdict ? chip(verdict) : "a rejection", why && `: ${visible(why)}`);

export const doubtLine = (doubt) => `doubt: ${doubt.verdict} on a derived test: ${visible(doubt.message)}`;

const doubtParts = (doubt) => [
  element("p", "doubt notice", doubtLine(doubt)),
  element(
    "p",
    "note",
    "The verdict stands. This test was made from the problem's validator, which may allow inputs that its statement does not.",
  ),
  doubt.failure && counterexample(doubt.failure),
];

function customParts({ custom, failure, verdict }) {
  if (verdict === "CE" || verdict === "INVALID" || verdict === "JE") return [];
  const isShown = failure && failure.actual === custom.output;
  return [
    !isShown && pane("output", "Output", linesOf(custom.output)),
    custom.errors && pane("errors", "Standard error", linesOf(custom.errors)),
    custom.truncated && element("p", "note", "The program printed more than is shown."),
  ];
}

const groupLine = (group) => element("li", "", chip(group.verdict, group), " ", element("bdi", "", visible(group.name)));

function testTable(tests) {
  const grouped = tests.some(({ group }) => group);
  const row = (tag, ...cells) => element("tr", "", ...cells.filter((cell) => cell !== false).map((cell) => element(tag, "", cell)));
  const rowOf = (test) =>
    row("td", visible(test.name), grouped && visible(test.group ?? ""), chip(test.verdict), `${number(test.timeMs)} ms`, memoryOf(test));
  const box = element("div", "scroll");
  box.tabIndex = 0;
  const details = element("details", "each-test", element("summary", "", `Each test (${number(tests.length)})`), box);
  // A page of history may have thousands of tests that nobody opens.
  const fill = () => {
    const head = element("thead", "", row("th", "Test", grouped && "Group", "Verdict", "Time", "Memory"));
    box.append(element("table", "grid", head, element("tbody", "", ...tests.map(rowOf))));
  };
  details.addEventListener("toggle", fill, { once: true });
  return details;
}

function counterexample(failure) {
  const [input, expected, actual] = [failure.input, failure.expected, failure.actual].map((text) =>
    linesOf(text, failure.truncated),
  );
  const exchange = linesOf(failure.exchange ?? "");
  const place = firstDifference(expected, actual);
  const hasOutputs = expected.lines.length + actual.lines.length > 0;
  return element(
    "div",
    "test",
    pane("input", "Input", input),
    hasOutputs && pane("expected", "Expected", expected, place),
    hasOutputs && pane("actual", "Actual", actual, place),
    failure.exchange !== undefined &&
      pane("actual exchange", "End of the exchange (> program, < judge)", exchange, { line: exchange.lines.length - 1 }),
  );
}

function pane(kind, title, { lines, cut }, place) {
  const content = lines.length ? marked(lines, place) : [element("i", "muted", "nothing")];
  return figure(kind, cut ? `${title} (its start)` : title, ...content);
}
