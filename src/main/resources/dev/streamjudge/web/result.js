// The verdict of one's own submission, from the wait to the counterexample.
import { call, memory, pause } from "./api.js";
import { byId, element } from "./dom.js";
import { chip, evidence, meaning, revealMarks, visible } from "./verdict.js";

const REMARKS = {
  202: "It is stored, and waits for a grader or for its tests.",
  404: "The server has lost track of it, perhaps in a restart. If no verdict comes, submit it again.",
};

const result = byId("result");
let following = new AbortController();

/** Stops waiting, and takes away a verdict that would pass for the next submission's. */
export function clearResult() {
  following.abort();
  result.hidden = true;
  memory.set("awaited", "");
}

/** Takes up a wait that a reload broke off. */
export function resumeResult() {
  const id = memory.get("awaited");
  if (id) follow(id);
}

export async function follow(id) {
  following.abort();
  following = new AbortController();
  const { signal } = following;
  memory.set("awaited", id);
  showWaiting("");
  result.scrollIntoView({ block: "nearest" });
  for (;;) {
    const { status, body } = await call(`verdicts?id=${encodeURIComponent(id)}&wait=20`, { signal });
    if (signal.aborted) return;
    if (status === 200 || status === 422) {
      memory.set("awaited", "");
      showOutcome(status === 200 ? body : { ...body, verdict: "REJECTED" });
      return;
    }
    showWaiting(REMARKS[status] ?? body.message);
    await pause(status === 202 ? 200 : 2000);
    if (signal.aborted) return;
  }
}

function showWaiting(remark) {
  show(element("h2", "", element("span", "spinner"), "Grading\u2026"), remark && element("p", "", remark));
}

function showOutcome(verdict) {
  show(
    element("h2", "", chip(verdict.verdict, verdict), meaning(verdict.verdict)),
    element("p", "sentence", visible(verdict.message)),
    ...evidence(verdict, ["Problem", verdict.problem]),
  );
  revealMarks(result);
  // Someone who has gone back to typing is left where they are.
  if (!document.activeElement.matches("textarea")) result.scrollIntoView({ block: "nearest" });
}

function show(...parts) {
  result.replaceChildren(...parts.filter(Boolean));
  result.hidden = false;
}
