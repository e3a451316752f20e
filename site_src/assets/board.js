// Sorting and filtering. The page holds a board's first lines; the rest are loaded when a reader wants them.

import { element, matches, records, remember } from "./shared.js";

const STEP = 100;
const FILTERS = { mark: (line) => [line.mark], model: (line) => [line.model], provider: (line) => [line.provider], surface: (line) => [line.surface], tag: (line) => line.tags };
const RISING = new Set(["rank", "name", "latency", "cost", "tokens", "harms", "interruptions"]);

const escaped = (text) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
/** A figure's text as a number: "$0.02", "1,200", "at least 3". What is free, or only below some level, is 0. */
const number = (text) => (/^(none|local|below)/.test(text) ? 0 : parseFloat(text.replace(/^\D+|,/g, "")));

/** An unknown figure comes last in either direction. */
function ordering(field, sign) {
  if (field === "name") return (a, b) => sign * a.name.localeCompare(b.name);
  return (a, b) => {
    const [x, y] = [number(a[field]), number(b[field])];
    return isNaN(x) || isNaN(y) ? isNaN(x) - isNaN(y) : sign * (x - y);
  };
}

export function board(box) {
  const { folder, scope } = box.dataset;
  const form = box.querySelector("form");
  const status = box.querySelector(".status");
  const template = box.querySelector("template").innerHTML;
  const groups = [...box.querySelectorAll(".group")];
  const limits = new Map(groups.map((group) => [group, group.querySelector("tbody").rows.length]));
  const wanted = new URLSearchParams(location.search);
  const { find, cost, sort, reversed } = form.elements;
  let lines;

  async function load() {
    const [index, table] = await Promise.all([loadPacked(`${folder}index.json.gz`), loadPacked(`${folder}tables/${scope}.json.gz`)]);
    if (lines) return;
    const labels = new Map(records(index).map((label) => [label.id, label]));
    lines = records(table).map((figures) => ({ ...labels.get(figures.id), ...figures }));
    for (const [name, valuesOf] of Object.entries(FILTERS)) {
      const values = new Set([...lines.flatMap(valuesOf), wanted.get(name)].filter(Boolean));
      for (const value of [...values].sort()) form.elements[name].append(new Option(value, value, false, value === wanted.get(name)));
    }
  }

  async function update() {
    try {
      await load();
    } catch (error) {
      status.textContent = `The whole board could not be loaded (${error.message}).`;
      return;
    }
    const chosen = Object.fromEntries(new FormData(form));
    const sign = RISING.has(chosen.sort) === reversed.checked ? -1 : 1;
    const found = lines
      .filter((line) => Object.entries(FILTERS).every(([name, valuesOf]) => !chosen[name] || valuesOf(line).includes(chosen[name])))
      .filter((line) => matches([line.name, line.submitter, line.model, line.provider, ...line.tags].join(" "), chosen.find))
      .filter((line) => !chosen.cost || number(line.cost) <= Number(chosen.cost))
      .sort(ordering(chosen.sort, sign));
    for (const group of groups) show(group, found.filter((line) => line.group === group.dataset.group));
    for (const heading of box.querySelectorAll("[data-sort]")) {
      heading.ariaSort = heading.dataset.sort === chosen.sort ? (sign > 0 ? "ascending" : "descending") : null;
    }
    const ids = new Set(found.map((line) => line.id));
    for (const point of document.querySelectorAll("[data-point]")) point.classList.toggle("faded", !ids.has(point.dataset.point));
    for (const part of document.querySelectorAll("[data-of]")) part.hidden = !part.dataset.of.split(" ").some((id) => ids.has(id));
    const unpriced = chosen.cost && lines.some((line) => isNaN(number(line.cost))) ? " A row of unknown cost is left out." : "";
    status.textContent = found.length < lines.length ? `${found.length} of ${lines.length} rows match.${unpriced} Ranks are those of the whole board.` : "";
    remember({ ...chosen, sort: chosen.sort === "rank" ? "" : chosen.sort });
    for (const link of document.querySelectorAll("[data-keeps-choice] a")) link.search = location.search;
  }

  function show(group, members) {
    const shown = members.slice(0, limits.get(group));
    group.hidden = !members.length;
    group.querySelector("tbody").innerHTML = shown.map((line) => template.replace(/\{(\w+)\}/g, (_, field) => escaped(line[field]))).join("");
    const rest = group.querySelector(".rest");
    if (!rest) return;
    rest.hidden = shown.length === members.length;
    rest.firstChild.textContent = `The first ${shown.length} of ${members.length} rows. `;
  }

  function button(text, className, action) {
    return element("button", { type: "button", className, onclick: () => (action(), update()) }, text);
  }

  for (const heading of box.querySelectorAll("[data-sort]")) {
    const choose = () => {
      reversed.checked = sort.value === heading.dataset.sort && !reversed.checked;
      sort.value = heading.dataset.sort;
    };
    heading.replaceChildren(button(heading.textContent.trim(), "", choose));
  }
  for (const group of groups) {
    group.querySelector(".rest")?.append(button("Show more", "button", () => limits.set(group, limits.get(group) + STEP)));
  }
  for (const field of [find, cost, sort]) field.value = wanted.get(field.name) ?? "";
  sort.value ||= "rank";
  reversed.checked = wanted.has("reversed");
  sort.addEventListener("input", () => (reversed.checked = false));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", update);
  // The filters' choices come from the data, so a long board loads it as soon as a reader reaches for them.
  if (wanted.size || !box.querySelector(".rest")) update();
  else for (const event of ["pointerenter", "focusin"]) form.addEventListener(event, update, { once: true });
}
