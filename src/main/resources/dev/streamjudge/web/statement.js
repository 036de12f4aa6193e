// The chosen problem: its limits, its statement and its examples.
import { call, pause } from "./api.js";
import { button, byId, element, facts, figure, number, outerLink, say } from "./dom.js";
import { fromLatex } from "./latex.js";
import { fromMarkdown } from "./markdown.js";

/** Typing in Find passes many problems, and the server may have to compile a solution for each that is asked for. */
const SETTLE_MS = 150;
const RETRY_MS = 1500;

let loading = new AbortController();

/**
 * Shows at once what the list knows of a problem, and then its whole page.
 *
 * @param onPage is given each version of the page that arrives
 * @param onExample is given the input of an example whose button was pressed
 */
export async function showProblem(problem, { onPage, onExample }) {
  loading.abort();
  loading = new AbortController();
  const { signal } = loading;
  byId("sheet").hidden = !problem;
  document.title = problem ? `${problem.title || problem.id} \u00b7 streamjudge` : "streamjudge";
  if (!problem) return;
  showHeading(problem);
  byId("summary").replaceChildren(...fromText(problem.summary));
  byId("example").replaceChildren();
  say(byId("sheet-note"), "");
  await pause(SETTLE_MS);
  let isShown = false;
  while (!signal.aborted) {
    const { status, body } = await call(`problems/${encodeURIComponent(problem.id)}`, { signal });
    if (signal.aborted) return;
    if (status === 200) {
      showHeading(body);
      if (!isShown) byId("summary").replaceChildren(...rendered(body.statement));
      isShown = true;
      // A judge that shows no tests still lists an input for each built-in problem.
      const examples = body.examples.length || !problem.exampleInput ? body.examples : [{ input: problem.exampleInput }];
      byId("example").replaceChildren(...(body.examplesPending ? [] : examples.map((example, at) => exampleOf(example, at, onExample))));
      say(byId("sheet-note"), body.examplesPending ? "Preparing an example\u2026" : "");
      onPage({ ...body, examples });
      if (!body.examplesPending) return;
    } else {
      say(byId("sheet-note"), `The statement cannot be shown: ${body.message}`);
      if (status === 404) return;
    }
    await pause(RETRY_MS);
  }
}

function showHeading({ id, title, timeMs, memoryMb, interactive, scored, statement }) {
  // An older ICPC package has its title only in its statement.
  const stated = title === id && statement?.format === "latex" && statement.text.match(/\\problemname\{([^\\{}$]+)\}/)?.[1];
  byId("title").textContent = stated || title || id;
  byId("limits").replaceChildren(
    ...facts([
      ["Time limit", timeMs && `${number(timeMs)} ms`],
      ["Memory limit", memoryMb && `${number(memoryMb)} MB`],
    ]),
    ...[interactive && "interactive", scored && "scored"].filter(Boolean).map((trait) => element("span", "tag", trait)),
    ...(statement?.link && URL.canParse(statement.link)
      ? [outerLink(statement.link, `Statement on ${new URL(statement.link).hostname}`)]
      : []),
  );
}

function rendered({ text, format, link }) {
  if (!text.trim()) return [element("p", "muted", link ? "The statement is behind the link above." : "This problem has no statement.")];
  try {
    if (format === "markdown") return fromMarkdown(text);
    if (format === "latex") return fromLatex(text);
  } catch {
    // It is nested too deeply for the stack, and can still be read as it was written.
  }
  return fromText(text);
}

/** Plain text comes wrapped for a terminal. Only the breaks before a label, a list item or a paragraph are meant. */
function fromText(text) {
  const reflowed = text.trim().replace(/(?<=[^\n]{60})\n(?!\n|[A-Z][a-z]+:|\s|[-*] |\d+\. )/g, " ");
  return reflowed ? reflowed.split(/\n(?=[A-Z][a-z]+: )/).map((part) => element("p", "as-typed", part)) : [];
}

function exampleOf({ input, output }, at, onExample) {
  const use = button("Use this input", () => onExample(input));
  use.ariaLabel = `Use this input: example ${at + 1}`;
  const side = (caption, text) => figure("", caption, text.trimEnd() || element("i", "muted", "nothing"));
  return element(
    "div",
    "example",
    element("div", "heading", element("h3", "", `Example ${at + 1}`), use),
    element("div", "sides", side("Input", input), output !== undefined && side("Output", output)),
  );
}
