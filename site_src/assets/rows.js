// A row's trials, as the view of a score and the compare page both need them.

import { element } from "./shared.js";

/** The runs that count towards a figure: those that scored every trial of every one of its recipes. Reproductions count alone. */
export function runsCovering(row, recipes) {
  const runs = row.runs.filter((run) => recipes.every((recipe) => run.trials[recipe]?.length === run.repeats));
  return runs.some((run) => run.reproduced) ? runs.filter((run) => run.reproduced) : runs;
}

export function trialsOf(runs, recipes) {
  return runs.flatMap((run) => recipes.flatMap((recipe) => (run.trials[recipe] ?? []).map(([number, seed, score, passed, headline]) => (
    { run, recipe, number, seed, score, passed, headline, anchor: number === 1 ? recipe : `${recipe}-${number}` }
  ))));
}

export function trialsAddress(root, choice) {
  return `${root}trials/?${new URLSearchParams(choice)}`;
}

export function markOf(trial, graded) {
  const text = graded ? trial.score.toFixed(1) : { 100: "pass", 0: "fail" }[trial.score] ?? "partial";
  return element("b", { className: trial.passed ? "pass" : "fail" }, text);
}

export const placeOf = (trial) => `run of ${trial.run.started}, ${trial.seed === null ? `trial ${trial.number}` : `seed ${trial.seed}`}`;

const pages = new Map();

async function loadPage(address) {
  if (!pages.has(address)) {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    pages.set(address, new DOMParser().parseFromString(await response.text(), "text/html"));
  }
  return pages.get(address);
}

/** Fills a box with a trial's reasons and evidence. They are taken from its run's page, so the site stores them once. */
export async function showTrial(box, trial, root) {
  box.textContent = "Loading the evidence…";
  try {
    let address = root + trial.run.address;
    let page = await loadPage(address);
    while (!page.querySelector(`details[id="${trial.anchor}"]`)) {
      const later = laterPage(page, trial.anchor);
      if (!later) throw new Error("the run’s page does not have it");
      address = new URL(later, address).href;
      page = await loadPage(address);
    }
    const shown = page.querySelector(`details[id="${trial.anchor}"]`).cloneNode(true);
    shown.querySelector("summary").remove();
    const [evidence, link] = [element("div", { className: "evidence" }), element("a", { href: `${address}#${trial.anchor}` }, "This trial in its run")];
    box.replaceChildren(...shown.childNodes, element("p", {}, link), evidence);
    await fill(evidence, new URL(page.querySelector("[data-evidence]").dataset.evidence, address).href, (all) => all[trial.anchor]);
  } catch (error) {
    box.textContent = `The evidence could not be loaded (${error.message}).`;
  }
}
