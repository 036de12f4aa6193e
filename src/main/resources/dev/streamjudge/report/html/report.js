"use strict";
// The page is complete without this script, which filters and pages the list of submissions.
// The filters live in the address, so every view has a link, and Back and a reload keep it.
const PAGE_SIZE = 100;
const LIST = "#submissions";
const MENUS = ["status", "problem", "author"];
const FIELDS = ["text", "show", ...MENUS];
// Filters that only a link can set, with the words that name them.
const LINKED = { test: "failing test", mistake: "failing with", reason: "skipped for", was: "formerly", number: "row" };
const NAMES = [...FIELDS, ...Object.keys(LINKED)];

const form = document.querySelector(".filters");
const list = document.getElementById("rows");
const more = document.getElementById("more");
const rows = [...list.children].map((element) => ({ element, facts: { ...element.dataset }, text: null }));
const CODES = new Set(["ac", "wa", "pe", "tle", "mle", "ole", "rte", "ce", "je"]);
let filters = {};
let matches = [];

const fold = (text) => text.normalize("NFC").toLowerCase();
const number = (count) => count.toLocaleString("en");

function addressOf(wanted) {
  const query = new URLSearchParams(NAMES.filter((name) => wanted[name]).map((name) => [name, wanted[name]])).toString();
  return query ? `${LIST}?${query}` : LIST;
}

function searchText(row) {
  const parts = [...row.element.querySelectorAll("summary, .facts")].map((part) => part.textContent);
  row.text ??= fold([...parts, row.element.querySelector(".chip").title].join(" "));
  return row.text;
}

/** A verdict's code is part of many words, so it finds the rows that have that verdict and no others. */
const hasWord = (row, word) => (CODES.has(word) ? fold(row.facts.status) === word : searchText(row).includes(word));

function show(wanted) {
  filters = Object.fromEntries(NAMES.map((name) => [name, wanted[name] ?? ""]));
  for (const name of FIELDS) {
    const field = form.elements[name];
    // A link may name an author whose rows were all left out. That must list nothing, not everything.
    if (MENUS.includes(name) && ![...field.options].some((option) => option.value === filters[name])) {
      field.add(new Option(filters[name], filters[name]));
    }
    field.value = filters[name];
  }
  const exact = NAMES.filter((name) => filters[name] && name !== "text" && name !== "show");
  const words = fold(filters.text).split(/\s+/).filter(Boolean);
  matches = rows.filter(
    (row) =>
      row.facts.show.includes(filters.show) &&
      exact.every((name) => row.facts[name] === filters[name]) &&
      words.every((word) => hasWord(row, word)),
  );
  const filtered = NAMES.some((name) => filters[name]);
  const total = `${number(rows.length)} ${rows.length === 1 ? "row" : "rows"}`;
  form.elements.count.value = filtered ? `${number(matches.length)} of ${total}` : total;
  form.querySelector("[type=reset]").hidden = !filtered;
  document.getElementById("linked").replaceChildren(...Object.keys(LINKED).filter((name) => filters[name]).map(remover));
  // Only the rows on show stay in the document, which keeps it quick at any length.
  list.replaceChildren();
  showMore(PAGE_SIZE);
}

function remover(name) {
  const link = document.createElement("a");
  link.className = "tag";
  link.href = addressOf({ ...filters, [name]: "" });
  link.title = "Remove this filter";
  link.textContent = `${LINKED[name]} ${filters[name]} \u00d7`;
  return link;
}

function showMore(count) {
  const shown = list.childElementCount;
  matches.slice(shown, shown + count).forEach((row) => list.append(row.element));
  more.hidden = list.childElementCount === matches.length;
  more.textContent = `Show more (${number(matches.length - list.childElementCount)} left)`;
}

const filtersInAddress = () => Object.fromEntries(new URLSearchParams(location.hash.split(/\?(.*)/s)[1]));

function followAddress() {
  show(filtersInAddress());
  if (location.hash.startsWith(`${LIST}?`)) {
    if (matches.length === 1) matches[0].element.open = true;
    document.querySelector(LIST).scrollIntoView();
  }
}

/** Typing makes one step for Back, and not one for each letter. */
function choose(wanted, isTyping = false) {
  const goesOn = isTyping && filters.text !== "";
  show(wanted);
  history[goesOn ? "replaceState" : "pushState"](null, "", addressOf(filters));
}

function readForm({ target }) {
  if (target.value === filters[target.name]) return;
  // A test belongs to one problem, and a row's number to one row.
  const outdated = target.name === "problem" ? { test: "", mistake: "", number: "" } : { number: "" };
  choose({ ...filters, ...outdated, [target.name]: target.value }, target.name === "text");
}

function scrollToDifferences(details) {
  for (const mark of details.querySelectorAll("mark")) {
    const pane = mark.closest("pre");
    pane.scrollTop = mark.offsetTop - pane.clientHeight / 2;
  }
}

const naturalOrder = new Intl.Collator("en", { numeric: true }).compare;
for (const name of MENUS) {
  const values = [...new Set(rows.map((row) => row.facts[name]))].filter(Boolean).sort(naturalOrder);
  form.elements[name].append(...values.map((value) => new Option(value, value)));
  form.elements[name].hidden = values.length < 2;
}
// A link to the list takes its filters from its own data attributes and from those of the elements around it.
for (const link of document.querySelectorAll(`main a[href="${LIST}"]`)) {
  link.href = addressOf(Object.fromEntries(NAMES.map((name) => [name, link.closest(`[data-${name}]`)?.dataset[name]])));
}

form.addEventListener("input", readForm);
form.addEventListener("change", readForm);
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("reset", (event) => {
  event.preventDefault();
  choose({});
});
more.addEventListener("click", () => showMore(PAGE_SIZE));
document.addEventListener("toggle", (event) => event.target.open && scrollToDifferences(event.target), true);
// A link to the view that is on show changes no address, and must still lead to the list.
document.addEventListener("click", (event) => event.target.closest("a")?.hash === location.hash && followAddress());
window.addEventListener("popstate", followAddress);
window.addEventListener("beforeprint", () => showMore(Infinity));

list.classList.add("paged");
followAddress();
