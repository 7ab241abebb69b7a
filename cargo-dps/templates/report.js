// Search, sorting, tabs, the theme, and the gaps and tests of a file. Every page can be read without it.
"use strict";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const search = document.getElementById("search");

function setUpTheme() {
  const style = document.documentElement.style;
  document.getElementById("theme").addEventListener("click", () => {
    const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    localStorage.dpsTheme = style.colorScheme = isDark ? "light" : "dark";
  });
  style.colorScheme = localStorage.dpsTheme ?? "";
}

const shownTab = () => all(".tab").find((tab) => `#${tab.id}` === location.hash) ?? all(".tab")[0];

function showTab() {
  const shown = shownTab();
  all(".tab").forEach((tab) => (tab.hidden = tab !== shown));
  all(".tabs a").forEach((link) => link.classList.toggle("current", link.hash === `#${shown.id}`));
  filterRows();
}

function filterRows() {
  const words = search.value.toLowerCase().split(/\s+/);
  const matches = (text) => words.every((word) => text.toLowerCase().includes(word));
  const hidesDone = document.getElementById("unfinished").checked;
  for (const row of all(".tab tbody tr")) {
    row.hidden = !matches(row.cells[0].textContent) || (hidesDone && row.classList.contains("done"));
  }
  const left = (tab) => all("tbody tr:not([hidden])", tab).length;
  all(".tab").forEach((tab) => (document.querySelector(`.tabs [href="#${tab.id}"] small`).textContent = left(tab)));
  document.getElementById("nothing").hidden = left(shownTab()) > 0;
}

function onKey(key, action) {
  addEventListener("keydown", (event) => {
    if (event.key !== key || event.target === search || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
}

function setUpSearch() {
  search.addEventListener("input", () => {
    // What people look for is a file far more often than a namespace.
    if (shownTab().id === "namespaces") location.hash = "#files";
    filterRows();
  });
  document.getElementById("unfinished").addEventListener("change", filterRows);
  for (const link of all("[data-search]")) {
    link.addEventListener("click", () => {
      search.value = link.dataset.search;
      filterRows();
    });
  }
  onKey("/", () => search.focus());
}

function sortBy(heading) {
  const table = heading.closest("table");
  // At first, counts go down and shares go up: either way, what needs a look is at the top.
  const descends = heading.ariaSort ? heading.ariaSort === "ascending" : heading.classList.contains("number");
  const direction = descends ? -1 : 1;
  all("th", table).forEach((other) => (other.ariaSort = null));
  heading.ariaSort = direction > 0 ? "ascending" : "descending";
  const { compare } = new Intl.Collator("en", { numeric: true });
  const key = (row) => row.cells[heading.cellIndex].dataset.key ?? row.cells[heading.cellIndex].textContent;
  const rows = all("tbody tr", table).sort((a, b) => direction * compare(key(a), key(b)));
  rows.forEach((row) => table.tBodies[0].append(row));
}

function toggleLine(button) {
  const line = button.closest(".line");
  button.ariaExpanded = line.classList.toggle("open");
  if (line.querySelector(".tests")) return;
  const wanted = new Set(button.dataset.tests.split(" "));
  const list = Object.assign(document.createElement("ul"), { className: "tests" });
  const tests = all("main > .tests li").filter((test) => wanted.has(test.dataset.test));
  list.append(...tests.map((test) => test.cloneNode(true)));
  line.append(list);
}

function goToNextGap() {
  const lines = all(".line");
  const gaps = all(".line.missed, .line.partial, .line:has(.mutant)");
  const here = lines.indexOf(document.querySelector(":target"));
  const continuesRun = (line) => line.matches(".missed + .missed");
  const next = gaps.find((line) => lines.indexOf(line) > here && !continuesRun(line)) ?? gaps[0];
  location.replace(`#${next.id}`);
}

all("#next").forEach((button) => {
  button.addEventListener("click", goToNextGap);
  onKey("n", goToNextGap);
});
all("th:has(button)").forEach((heading) => heading.addEventListener("click", () => sortBy(heading)));
all(".hits").forEach((button) => button.addEventListener("click", () => toggleLine(button)));
if (search) {
  setUpSearch();
  addEventListener("hashchange", showTab);
  showTab();
}
setUpTheme();
