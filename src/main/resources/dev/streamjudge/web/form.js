// The form: what it shows for the chosen problem, and what it sends.
import { call } from "./api.js";
import { byId, say } from "./dom.js";
import { field, fillDraft, isProgram, offerInput, saveDraft } from "./draft.js";
import { forgetEdits, highlightAs, onEdit } from "./editor.js";
import { onFile, readText } from "./files.js";
import { forgetOpening, openFile } from "./opening.js";
import { chosenProblem } from "./problems.js";
import { clearResult, followOwn, noteWork } from "./result.js";

const form = byId("form");
const error = byId("form-error");
let languages = [];
let whyNoRun = "";
let isSending = false;

export function fillForm(draft, allLanguages) {
  languages = allLanguages;
  byId("language").replaceChildren(
    new Option("Choose\u2026", ""),
    // Another grader of the cluster may have what this host lacks.
    ...languages.map(({ id, title, installed }) => new Option(installed ? title : `${title} (not on this host)`, id)),
  );
  fillDraft(draft);
  forgetEdits();
}

/** Follows a change of the problem, before its page has come. */
export function problemChanged(problem) {
  offerInput(problem?.exampleInput ?? "");
  changed();
}

export function takePage({ examples, customInput, interactive }) {
  if (!customInput) whyNoRun = "Run is off: this judge was started without --custom-input.";
  else whyNoRun = interactive ? "Run is off: this problem is interactive, so a program has no fixed input." : "";
  if (examples.length) offerInput(examples[0].input);
  refresh();
}

export function useExample(input) {
  if (whyNoRun) form.elements.kind.value = "answer";
  const id = isProgram() ? "custom-input" : "input";
  offerInput(input, id);
  changed();
  byId(id).focus();
}

/** Whatever was said about the form as it was may no longer hold. */
function changed() {
  say(error, "");
  forgetOpening();
  refresh();
}

function refresh() {
  byId("program").hidden = byId("language-field").hidden = byId("run").hidden = !isProgram();
  byId("answer").hidden = isProgram();
  byId("custom-field").hidden = Boolean(whyNoRun);
  byId("run").ariaDisabled = Boolean(whyNoRun);
  say(byId("run-note"), isProgram() ? whyNoRun : "");
  highlightAs(byId("language").value);
  noteWork(work());
  saveDraft();
}

const contentFields = () => (isProgram() ? ["language", "source"] : ["input", "output"]);
const work = () => JSON.stringify(contentFields().map((id) => field(id).value));

async function takeFile(file, target) {
  try {
    openFile({ name: file.name, text: await readText(file), target }, languages, changed);
  } catch (failure) {
    say(error, failure.message);
  }
}

/** Returns the field that must be filled first, with what to say of it. */
function gap() {
  if (!chosenProblem()) return ["problem", "Choose a problem."];
  if (!isProgram()) return byId("input").value.trim() ? null : ["input", "Give the input that your output answers."];
  if (!field("source").value.trim()) return ["source", "Type or paste your code, or open a file."];
  return byId("language").value ? null : ["language", "Choose the language of your code."];
}

async function send(isRun) {
  if (isSending || (isRun && (whyNoRun || !isProgram()))) return;
  const [missing, complaint] = gap() ?? [];
  say(error, complaint ?? "");
  if (missing) {
    field(missing).focus();
    return;
  }
  const submission = Object.fromEntries(["problem", "author", ...contentFields()].map((id) => [id, field(id).value]));
  if (isRun) submission.customInput = byId("custom-input").value;
  const sentWork = work();
  clearResult();
  isSending = form.ariaBusy = true;
  const { status, body } = await call("submissions", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(submission),
  });
  isSending = form.ariaBusy = false;
  if (status !== 202) {
    const outcome = status >= 400 && status < 500 ? "Not submitted" : "Not confirmed";
    say(error, `${outcome}: ${body.message.replace(/^item 1 \(line 1\): /, "")}`);
    error.scrollIntoView({ block: "nearest" });
  } else if (submission.problem === chosenProblem()?.id) {
    followOwn(body.ids[0], sentWork, isRun);
  }
}

onFile(takeFile);
onEdit(changed);
for (const type of ["input", "change"]) {
  // The editor reports its own edits, and a file is reported once it has been read.
  byId("solve").addEventListener(type, ({ target }) => target.closest("#source, #file") || changed());
}
byId("run").addEventListener("click", () => send(true));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  send(false);
});
byId("judge").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.target.closest("a, #recent")) return;
  event.preventDefault();
  send(event.shiftKey);
});
