// Starts the page, asks for the token where one is needed, follows the address, and keeps the live parts fresh.
import { fromAddress, toAddress } from "./address.js";
import { call, hasToken, pause, useToken } from "./api.js";
import { byId, say } from "./dom.js";
import { savedDraft } from "./draft.js";
import { fillForm, problemChanged, takePage, useExample } from "./form.js";
import { refreshHealth } from "./health.js";
import { openHistory, refreshHistory } from "./history.js";
import { chooseProblem, chosenProblem, listProblems, onProblem } from "./problems.js";
import { clearResult, followLinked, goToResult } from "./result.js";
import { showProblem } from "./statement.js";

const REFRESH_MS = 1000;

const gate = byId("gate");
const judge = byId("judge");
let filled = false;

/** A problem that the address chose comes with its verdict, which must stay. */
let isFollowing = false;

function lock(locked) {
  gate.hidden = !locked;
  judge.hidden = byId("jumps").hidden = locked;
}

async function open() {
  const problems = await call("problems");
  const languages = problems.status === 200 ? await call("languages") : problems;
  if (languages.status !== 200) return;
  lock(false);
  say(byId("gate-error"), "");
  if (!filled) {
    filled = true;
    const draft = savedDraft();
    listProblems(problems.body);
    fillForm(draft, languages.body);
    followAddress(draft.problem);
  }
}

function chooseWithVerdict(spelling) {
  isFollowing = true;
  chooseProblem(spelling);
  isFollowing = false;
}

function followAddress(usualProblem = chosenProblem()?.id) {
  const id = fromAddress("verdict");
  const problem = fromAddress("problem");
  chooseWithVerdict(problem || usualProblem || "");
  openHistory();
  if (!id) clearResult();
  else followLinked(id).then((verdict) => verdict?.problem && verdict.problem !== problem && chooseWithVerdict(verdict.problem));
}

onProblem((problem) => {
  if (!isFollowing) clearResult();
  toAddress({ problem: problem?.id });
  problemChanged(problem);
  showProblem(problem, { onPage: takePage, onExample: useExample });
});

addEventListener("popstate", () => filled && followAddress());
addEventListener("followed", () => {
  followAddress();
  goToResult();
});

addEventListener("locked", () => {
  // An answer that was still on its way must not bring back a complaint that typing has cleared.
  if (!gate.hidden && !gate.ariaBusy) return;
  lock(true);
  say(byId("gate-error"), hasToken() ? "That token is not right." : "");
  byId("token").focus();
});

byId("token").addEventListener("input", () => say(byId("gate-error"), ""));
gate.querySelector("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  // A header cannot hold other characters, and no token has them.
  useToken(byId("token").value.trim().replace(/[^!-~]/g, "?"));
  gate.ariaBusy = "true";
  await open();
  gate.ariaBusy = null;
});

for (;;) {
  if (!document.hidden) {
    if (!filled && gate.hidden) await open();
    else if (!judge.hidden) await refreshHistory();
    await refreshHealth();
  }
  await pause(REFRESH_MS);
}
