// Picking a problem, out of a dozen or out of thousands.
import { call } from "./api.js";
import { byId, number, say } from "./dom.js";
import { findProblems } from "./search.js";

const SEARCH_FROM = 30;
const MAX_OPTIONS = 300;
const FRESH_MS = 30_000;

const select = byId("problem");
const search = byId("search");
const listeners = [];
let problems = [];
let listedAt = 0;
let announcedId = null;

/** Outlasts a search that finds nothing, so that clearing the search brings it back. */
let lastChosenId = "";

export const allProblems = () => problems;
export const chosenProblem = () => problems.find((problem) => problem.id === select.value);

/** Calls back whenever another problem, or none, is chosen. */
export const onProblem = (listener) => listeners.push(listener);

export function listProblems(all) {
  problems = all;
  listedAt = Date.now();
  byId("search-field").hidden = all.length < SEARCH_FROM;
}

/** Chooses the problem with an id or a number. If there is none it says so, as another then stays chosen. */
export function chooseProblem(spelling) {
  const wanted = spelling.toLowerCase();
  const named = problems.find(({ id }) => [wanted, `boj-${wanted}`].includes(id.toLowerCase()));
  search.value = "";
  offer(named?.id ?? lastChosenId);
  say(byId("problem-note"), spelling && !named ? `This judge has no problem ${spelling}.` : "");
}

function offer(preferredId, { keep = false } = {}) {
  const found = findProblems(problems, search.value);
  const preferred = found.find(({ problem, rank }) => problem.id === preferredId && (keep || rank === found[0].rank));
  const chosen = (preferred ?? found[0])?.problem;
  const shown = found.slice(0, MAX_OPTIONS).map(({ problem }) => problem);
  if (chosen && !shown.includes(chosen)) shown.unshift(chosen);
  select.replaceChildren(...shown.map(({ id, title }) => new Option(title && title !== id ? `${id} \u00b7 ${title}` : id, id)));
  if (shown.length < found.length || !chosen) {
    const rest = new Option(chosen ? `${number(found.length - shown.length)} more: use Find` : "No problem matches", "");
    rest.disabled = true;
    select.append(rest);
  }
  select.value = chosen?.id ?? "";
  announce();
}

function announce() {
  if (select.value === announcedId) return;
  announcedId = select.value;
  lastChosenId = select.value || lastChosenId;
  say(byId("problem-note"), "");
  listeners.forEach((listener) => listener(chosenProblem()));
}

/** Problems are published while the page is open. The list is long, so it is fetched again only when it is used. */
async function refresh() {
  if (Date.now() - listedAt < FRESH_MS) return;
  listedAt = Date.now();
  const { status, body } = await call("problems");
  if (status !== 200 || JSON.stringify(body) === JSON.stringify(problems)) return;
  listProblems(body);
  offer(lastChosenId, { keep: true });
}

search.addEventListener("input", () => offer(lastChosenId));
select.addEventListener("change", announce);
for (const field of [search, select]) field.addEventListener("focus", refresh);
