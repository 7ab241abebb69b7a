// Search, sorting, tabs, the theme, and the tests of a line. Every page can be read without it.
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

function showTab() {
  const tabs = all(".tab");
  const shown = tabs.find((tab) => `#${tab.id}` === location.hash) ?? tabs[0];
  tabs.forEach((tab) => (tab.hidden = tab !== shown));
  all(".tabs a").forEach((link) => link.classList.toggle("current", link.hash === `#${shown.id}`));
}

function filterRows() {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const row of all(".tab tbody tr")) {
    const text = row.textContent.toLowerCase();
    row.hidden = !words.every((word) => text.includes(word));
  }
}

function setUpSearch() {
  search.addEventListener("input", filterRows);
  for (const link of all("[data-search]")) {
    link.addEventListener("click", () => {
      search.value = link.dataset.search;
      filterRows();
    });
  }
  addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== search) {
      event.preventDefault();
      search.focus();
    }
  });
}

function sortBy(heading) {
  const table = heading.closest("table");
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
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
  const list = Object.assign(document.createElement("ul"), { className: "tests more" });
  const tests = all("main > .tests li").filter((test) => wanted.has(test.dataset.test));
  list.append(...tests.map((test) => test.cloneNode(true)));
  line.append(list);
}

all("th").forEach((heading) => heading.addEventListener("click", () => sortBy(heading)));
all(".hits").forEach((button) => button.addEventListener("click", () => toggleLine(button)));
if (search) {
  setUpSearch();
  addEventListener("hashchange", showTab);
  showTab();
}
setUpTheme();
