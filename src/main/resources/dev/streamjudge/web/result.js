// The verdict that is open, from the wait to the counterexample. The page's address names it.
import { toAddress } from "./address.js";
import { call, isCatchingUp, memory, pause } from "./api.js";
import { revealMarks, visible } from "./difference.js";
import { byId, element, number, say } from "./dom.js";
import { chip, evidence, meaning, permalink } from "./verdict.js";

const STAGES = { queued: "Waiting for a grader", compiling: "Compiling", running: "Running" };
const RETRY_MS = 2000;

const result = byId("result");
const stale = element("p", "notice stale");
let following = new AbortController();
let shownId = "";
let currentWork = "";

/** What this tab last submitted: {id, work, isRun}. */
let own = JSON.parse(memory.get("submitted") ?? "{}");

/** Stops waiting, and takes away a verdict that would pass for that of another problem or submission. */
export function clearResult() {
  following.abort();
  shownId = "";
  result.hidden = true;
  result.replaceChildren();
  say(byId("spoken"), "");
  toAddress({ verdict: "" });
}

/** Takes a text that changes with whatever a verdict depends on, so that an outdated verdict can say so. */
export function noteWork(work) {
  currentWork = work;
  const isStale = shownId === own.id && work !== own.work;
  say(stale, isStale ? "This is about an earlier version: you have made changes since." : "");
  result.classList.toggle("outdated", isStale);
}

export function followOwn(id, work, isRun) {
  own = { id, work, isRun };
  memory.set("submitted", JSON.stringify(own));
  toAddress({ verdict: id });
  follow(id);
}

/** Opens the verdict of a link. Returns it once there is one, or nothing if another has been opened meanwhile. */
export function followLinked(id) {
  if (id === shownId) return Promise.resolve();
  return follow(id);
}

export function goToResult() {
  result.focus({ preventScroll: true });
  result.scrollIntoView({ block: "nearest" });
}

async function follow(id) {
  following.abort();
  following = new AbortController();
  const { signal } = following;
  shownId = id;
  noteWork(currentWork);
  const showWaiting = waitingView();
  const isOwn = id === own.id;
  const busy = !isOwn ? "Looking it up\u2026" : own.isRun ? "Running\u2026" : "Grading\u2026";
  showWaiting({ title: busy });
  result.scrollIntoView({ block: "nearest" });
  for (;;) {
    // The server answers early only with an outcome, so progress takes short waits.
    const answer = await call(`verdicts?id=${encodeURIComponent(id)}&wait=${document.hidden ? 5 : 0.5}`, { signal });
    if (signal.aborted) return;
    const { status, body } = answer;
    if (status === 200 || status === 422) {
      showOutcome(status === 200 ? body : { ...body, verdict: "REJECTED" });
      return body;
    }
    if (status === 202) showWaiting({ title: isOwn ? busy : "Grading\u2026", ...progressOf(body) });
    else if (status !== 404) showWaiting({ title: busy, remark: body.message });
    else if (isCatchingUp(answer)) showWaiting({ title: busy, remark: "The server is still reading its history." });
    else if (isOwn) showWaiting({ title: busy, remark: "The server has lost track of it. If no verdict comes, submit it again." });
    else showWaiting({ title: "No such verdict", remark: "Nothing has been graded under this id so far.", idle: true });
    await pause(status === 202 ? 50 : RETRY_MS);
    if (signal.aborted) return;
  }
}

function progressOf({ stage, passed, total }) {
  const counts = stage === "running" && total > 0 && passed !== undefined;
  return counts
    ? { remark: `Test ${number(Math.min(passed + 1, total))} of ${number(total)}`, share: passed / total }
    : { remark: STAGES[stage] ?? "" };
}

/** Returns a function that updates the view in place, so that its spinner does not start over. */
function waitingView() {
  const spinner = element("span", "spinner");
  const heading = element("span", "");
  const line = element("p", "stage");
  const bar = element("progress", "");
  bar.ariaLabel = "Tests passed";
  show(element("h2", "", spinner, heading), line, bar);
  return ({ title, remark = "", share, idle = false }) => {
    spinner.hidden = idle;
    say(heading, title);
    say(line, remark);
    bar.hidden = share === undefined;
    bar.value = share ?? 0;
    say(byId("spoken"), title);
  };
}

function showOutcome(verdict) {
  // A run that ended well is no solve, so it does not look like one.
  const isPlainRun = verdict.custom && verdict.verdict === "AC";
  const title = isPlainRun ? "Ran on your input" : `${meaning(verdict.verdict)}${verdict.custom ? " (Run)" : ""}`;
  const isOthers = shownId !== own.id;
  show(
    element("h2", "", !isPlainRun && chip(verdict.verdict, verdict), title, verdict.doubt && element("span", "tag", "in doubt")),
    stale,
    element("p", "sentence", visible(verdict.message)),
    ...evidence(
      verdict,
      ["Problem", verdict.problem],
      isOthers && ["Name", verdict.author && visible(verdict.author)],
      isOthers && ["Graded", verdict.judgedAt && new Date(verdict.judgedAt).toLocaleString()],
    ),
    permalink({ id: shownId, problem: verdict.problem }),
  );
  say(byId("spoken"), `${title}: ${visible(verdict.message)}`);
  revealMarks(result);
  // Someone who has gone back to typing is left where they are.
  if (!document.activeElement.closest("textarea, input, #source")) result.scrollIntoView({ block: "nearest" });
}

function show(...parts) {
  result.replaceChildren(...parts);
  result.hidden = false;
}
