"use strict";
// The page is complete without this script, which only filters and pages the list of submissions.
const PAGE_SIZE = 100;
const MENUS = ["status", "problem", "author"];
// Filters that only a link can set, with the words that name them.
const LINKED = { test: "failing test", reason: "skipped for", was: "formerly", number: "row" };

const form = document.querySelector(".filters");
const list = document.getElementById("rows");
const more = document.getElementById("more");
const rows = [...list.children].map((element) => ({ element, facts: { ...element.dataset }, text: null }));
let linked = {};
let matches = [];

const fold = (text) => text.normalize("NFC").toLowerCase();
const number = (count) => count.toLocaleString("en");

function searchText(row) {
  row.text ??= fold([...row.element.querySelectorAll("summary, .facts")].map((part) => part.textContent).join(" "));
  return row.text;
}

function filter() {
  const wanted = Object.entries(linked)
    .concat(MENUS.map((name) => [name, form.elements[name].value]))
    .filter(([, value]) => value);
  const show = form.elements.show.value;
  const words = fold(form.elements.text.value).split(/\s+/).filter(Boolean);
  matches = rows.filter(
    (row) =>
      row.facts.show.includes(show) &&
      wanted.every(([name, value]) => row.facts[name] === value) &&
      words.every((word) => searchText(row).includes(word)),
  );
  const filtered = wanted.length > 0 || words.length > 0 || show !== "";
  const total = `${number(rows.length)} ${rows.length === 1 ? "row" : "rows"}`;
  const named = Object.entries(linked).map(([name, value]) => `, ${LINKED[name]} ${value}`);
  form.elements.count.value = filtered ? `${number(matches.length)} of ${total}${named.join("")}` : total;
  form.querySelector("button").hidden = !filtered;
  // Only the rows on show stay in the document, which keeps it quick at any length.
  list.replaceChildren();
  showMore();
}

function showMore() {
  const shown = list.childElementCount;
  list.append(...matches.slice(shown, shown + PAGE_SIZE).map((row) => row.element));
  more.hidden = list.childElementCount === matches.length;
  more.textContent = `Show more (${number(matches.length - list.childElementCount)} left)`;
}

function setFilters(valueOf) {
  for (const name of ["text", "show", ...MENUS]) {
    const field = form.elements[name];
    const value = valueOf(name);
    // A link may name an author whose rows were all left out. That must list nothing, not everything.
    if (MENUS.includes(name) && ![...field.options].some((option) => option.value === value)) {
      field.add(new Option(value, value));
    }
    field.value = value;
  }
  linked = Object.fromEntries(Object.keys(LINKED).map((name) => [name, valueOf(name)]).filter(([, value]) => value));
  filter();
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

form.addEventListener("input", filter);
form.addEventListener("change", (event) => event.target.matches("select") && filter());
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("reset", (event) => {
  event.preventDefault();
  setFilters(() => "");
});
more.addEventListener("click", showMore);
document.addEventListener("toggle", (event) => event.target.open && scrollToDifferences(event.target), true);
// A link to the list takes its filters from its own data attributes and from those of the elements around it.
document.querySelector("main").addEventListener("click", (event) => {
  const link = event.target.closest('a[href="#submissions"]');
  if (link) {
    setFilters((name) => link.closest(`[data-${name}]`)?.dataset[name] ?? "");
    if (matches.length === 1) {
      matches[0].element.open = true;
    }
  }
});

filter();
list.classList.add("paged");
