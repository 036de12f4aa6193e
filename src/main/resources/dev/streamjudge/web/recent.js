// The live list of verdicts.
import { call } from "./api.js";
import { byId, element } from "./dom.js";
import { chip, doubtLine, evidence, revealMarks, visible } from "./verdict.js";

const list = byId("verdicts");
let tag = null;
let rows = new Map();

/** New rows would push away what someone is reading. */
const isPaused = () => list.querySelector("[open]") !== null;

export async function refreshRecent() {
  if (isPaused()) return;
  const answer = await call("verdicts?limit=15", { headers: tag ? { "If-None-Match": tag } : {} });
  if (answer.status !== 200 || isPaused()) return;
  tag = answer.tag;
  const earlier = rows;
  rows = new Map(
    answer.body.map((verdict) => {
      const key = JSON.stringify([verdict.origin, verdict.judgedAt, verdict.run]);
      return [key, earlier.get(key) ?? row(verdict)];
    }),
  );
  // Rows that stay are not moved, so that they keep the keyboard's focus.
  earlier.forEach((old, key) => rows.has(key) || old.remove());
  [...rows.values()].forEach((wanted, at) => list.children[at] === wanted || list.insertBefore(wanted, list.children[at]));
  byId("none").hidden = rows.size > 0;
}

function row(verdict) {
  const who = verdict.author ?? verdict.path ?? verdict.language ?? "answer";
  const summary = element(
    "summary",
    "",
    chip(verdict.verdict, verdict),
    element("span", "name", verdict.problem, element("span", "muted", " \u00b7 ", element("bdi", "", visible(who)))),
    element("span", "who muted", when(new Date(verdict.judgedAt))),
    element("span", "message", verdict.doubt ? doubtLine(verdict.doubt) : visible(verdict.message)),
  );
  const body = element("div", "body", ...evidence(verdict, ["File", verdict.path], ["Id", verdict.id]));
  const details = element("details", "row", summary, body);
  details.addEventListener("toggle", () => {
    byId("paused").hidden = !isPaused();
    revealMarks(details);
  });
  return details;
}

function when(time) {
  return time.toDateString() === new Date().toDateString()
    ? time.toLocaleTimeString([], { hourCycle: "h23" })
    : time.toLocaleDateString([], { dateStyle: "medium" });
}
