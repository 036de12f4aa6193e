// All verdicts, newest first: searched, in pages, and kept fresh.
import { fromAddress, toAddress } from "./address.js";
import { call, isCatchingUp } from "./api.js";
import { revealMarks, visible } from "./difference.js";
import { byId, element, say } from "./dom.js";
import { chosenProblem } from "./problems.js";
import { chip, doubtLine, evidence, MEANINGS, permalink } from "./verdict.js";

const PAGE_SIZE = 15;
const FILTERS = ["author", "problem", "verdict"];

const list = byId("verdicts");
const fieldOf = (filter) => byId(`find-${filter}`);

/** The page that is shown. Each cursor is one step back from the newest. */
let view = { filters: {}, cursors: [], next: null, tag: null, shown: false };
let rows = new Map();

/** New rows would push away what someone is reading. */
const isPaused = () => list.querySelector(".row[open]") !== null;

/** Shows the search that the address names, unless it is shown already. */
export function openHistory() {
  const filters = Object.fromEntries(FILTERS.map((filter) => [filter, fromAddress(`find-${filter}`)]));
  if (JSON.stringify(filters) === JSON.stringify(view.filters)) return;
  for (const filter of FILTERS) fieldOf(filter).value = filters[filter];
  turnTo(filters, []);
}

export async function refreshHistory() {
  if (!isPaused()) await load();
}

function turnTo(filters, cursors) {
  view = { filters, cursors, next: null, tag: null, shown: false };
  list.querySelectorAll(".row[open]").forEach((row) => (row.open = false));
  return load();
}

async function load() {
  const asked = view;
  const parameters = Object.entries({ ...asked.filters, limit: PAGE_SIZE, before: asked.cursors.at(-1) });
  const query = new URLSearchParams(parameters.filter(([, value]) => value));
  const answer = await call(`verdicts?${query}`, { headers: asked.tag ? { "If-None-Match": asked.tag } : {} });
  if (asked !== view || (asked.shown && isPaused())) return;
  if (answer.status === 304) {
    noteCatchingUp(answer);
    return;
  }
  if (answer.status !== 200) {
    say(byId("history-note"), `The history cannot be shown: ${answer.body.message}`);
    // Rows of an earlier search would pass for the answer to this one.
    if (!asked.shown) showRows([], "");
    asked.tag = null;
    return;
  }
  asked.tag = answer.headers.get("ETag");
  asked.next = cursorIn(answer.headers.get("Link"));
  asked.shown = true;
  noteCatchingUp(answer);
  const isFiltered = Object.values(asked.filters).some(Boolean);
  showRows(answer.body, isFiltered ? "No verdict matches." : "None yet. Verdicts appear here as they are given.");
}

function noteCatchingUp(answer) {
  say(byId("history-note"), isCatchingUp(answer) ? "The server is still reading its history, so some verdicts may be missing." : "");
  // Meanwhile the same rows may gain an older page, which their tag would not tell.
  if (isCatchingUp(answer)) view.tag = null;
}

/** Takes only the cursor, as the link's own path would be wrong below a proxy's prefix. */
function cursorIn(header) {
  const next = header?.match(/<([^>]*)>\s*;\s*rel="next"/)?.[1];
  return next ? new URL(next, location).searchParams.get("before") : null;
}

function showRows(verdicts, ifNone) {
  const earlier = rows;
  rows = new Map(
    verdicts.map((verdict) => {
      const key = JSON.stringify([verdict.origin, verdict.judgedAt, verdict.run]);
      return [key, earlier.get(key) ?? row(verdict)];
    }),
  );
  // Rows that stay are not moved, so that they keep the keyboard's focus.
  earlier.forEach((old, key) => rows.has(key) || old.remove());
  [...rows.values()].forEach((wanted, at) => list.children[at] === wanted || list.insertBefore(wanted, list.children[at]));
  say(byId("none"), rows.size ? "" : ifNone);
  byId("paused").hidden = !isPaused();
  byId("pages").hidden = !view.next && !view.cursors.length;
  // A disabled button would drop the keyboard's focus.
  byId("newer").ariaDisabled = !view.cursors.length;
  byId("older").ariaDisabled = !view.next;
}

function row(verdict) {
  const who = verdict.author ?? verdict.path ?? verdict.language ?? "answer";
  const summary = element(
    "summary",
    "",
    chip(verdict.verdict, verdict),
    element("span", "name", verdict.problem, element("span", "muted", " \u00b7 ", element("bdi", "", visible(who)))),
    element("span", "message", verdict.doubt ? doubtLine(verdict.doubt) : visible(verdict.message)),
    element("span", "who muted", when(new Date(verdict.judgedAt))),
  );
  const body = element("div", "body", ...evidence(verdict, ["File", verdict.path], ["Id", verdict.id]), permalink(verdict));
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

function search() {
  toAddress(Object.fromEntries(FILTERS.map((filter) => [`find-${filter}`, fieldOf(filter).value.trim()])));
  openHistory();
}

async function turnPage(cursors) {
  await turnTo(view.filters, cursors);
  byId("recent").scrollIntoView({ block: "nearest" });
}

fieldOf("verdict").append(
  new Option("Any", ""),
  ...Object.entries(MEANINGS).map(([code, words]) => new Option(`${code} \u00b7 ${words}`, code)),
);
byId("filters").addEventListener("submit", (event) => {
  event.preventDefault();
  search();
});
// A half-typed name matches nobody, so typing searches only once a field is empty again.
byId("filters").addEventListener("input", ({ target }) => target.value || search());
fieldOf("verdict").addEventListener("change", search);
byId("find-own").addEventListener("click", () => {
  fieldOf("author").value = byId("author").value;
  fieldOf("problem").value = chosenProblem()?.id ?? "";
  fieldOf("verdict").value = "";
  search();
});
byId("older").addEventListener("click", () => view.next && turnPage([...view.cursors, view.next]));
byId("newer").addEventListener("click", () => view.cursors.length && turnPage(view.cursors.slice(0, -1)));
