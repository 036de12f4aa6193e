// Puts an opened file into the form, says what that changed, and can take it back.
import { button, byId } from "./dom.js";
import { currentDraft, field, fillDraft } from "./draft.js";
import { allProblems, chooseProblem, chosenProblem } from "./problems.js";
import { problemOfFile } from "./search.js";

const notice = byId("opened");

export const forgetOpening = () => (notice.hidden = true);

/** Calls back after each change of the form: now, and if the opening is undone. */
export function openFile({ name, text, target }, languages, changed) {
  const before = currentDraft();
  fillDraft({ ...before, ...placed(name.toLowerCase(), text, target, languages, before) });
  const { problem, number } = problemOfFile(allProblems(), name);
  if (problem) chooseProblem(problem.id);
  changed();
  const undo = button("Undo", () => {
    chooseProblem(before.problem);
    fillDraft(before);
    changed();
    forgetOpening();
    field(before.kind === "program" ? "source" : "output").focus();
  });
  undo.id = "undo";
  notice.replaceChildren(`Opened ${name}. ${aboutProblem(problem, number)} `, undo);
  notice.hidden = false;
}

/** Returns the parts of the draft that the file changes. */
function placed(name, text, target, languages, { kind, language }) {
  const fitting = languages.filter(({ endings }) => endings.some((ending) => name.endsWith(ending.replace(/^\.?/, "."))));
  if (fitting.length === 0) {
    const isInput = ["input", "custom-input"].includes(target?.id) || (target?.id !== "output" && name.endsWith(".in"));
    if (kind === "answer") return isInput ? { input: text } : { output: text };
    if (isInput) return { "custom-input": text };
  }
  // The ending of Python's files says nothing about which Python was chosen.
  const stays = fitting.some(({ id }) => id === language || (id === "python" && ["cpython", "pypy"].includes(language)));
  return { kind: "program", source: text, language: stays ? language : (fitting[0]?.id ?? "") };
}

function aboutProblem(named, number) {
  if (named) return `Its name chose the problem ${named.id}.`;
  const stays = chosenProblem() ? `the problem is still ${chosenProblem().id}` : "choose one";
  return number ? `No single problem here has the number ${number}, so ${stays}.` : `It names no problem, so ${stays}.`;
}
