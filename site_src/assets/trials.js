// Every trial behind one figure of one row, failures first. The address names the edition, the scope and the row.

import { markOf, placeOf, runsCovering, showTrial, trialsAddress, trialsOf } from "./rows.js";
import { byId, counted, element, link, records } from "./shared.js";
import { pooled } from "./statistics.js";

const NOT_HERE = "This address names no row of a board. Its runs may have been withdrawn.";

const joined = (parts, separator) => parts.flatMap((part, at) => (at ? [separator, part] : [part]));

function lineOf(trial, index, root) {
  const [id, body] = [`${trial.run.address.split("/").at(-2)}.${trial.anchor}`, element("div", {})];
  const title = element("span", {}, index.titles[trial.recipe], element("small", {}, ` ${placeOf(trial)}`));
  const summary = element("summary", {}, title, element("span", { className: "headline" }, trial.headline), markOf(trial, index.graded));
  const line = element("details", { id }, summary, body);
  line.addEventListener("toggle", () => line.open && !body.childElementCount && showTrial(body, trial, root));
  return line;
}

function showFigure({ score, low, high, interval }, what) {
  byId("what").textContent = `${what}, out of 100${low ? ", with its 95% interval" : ""}`;
  byId("figure").textContent = score;
  byId("interval").textContent = interval;
  byId("range").setAttribute("style", `--at:${score};--low:${low || score};--high:${high || score}`);
}

function pooling(trials, runs, scope) {
  const weights = new Set(Object.values(scope.weights ?? {}));
  return [
    `It is the mean of the ${counted(trials.length, "trial")} below.`,
    runs.length > 1 && "Repeats of a recipe and seed are averaged first.",
    weights.size > 1 && "Each category counts the same.",
  ].filter(Boolean).join(" ");
}

async function show(box, root, { edition, scope: scopeId = "overall", row: id, recipe }) {
  const folder = [...box.querySelectorAll("data")].find((each) => each.value === edition)?.dataset.folder;
  if (!folder) return NOT_HERE;
  const index = await loadPacked(`${folder}index.json.gz`);
  const [label, scope] = [records(index).find((each) => each.id === id), index.scopes.find((each) => each.id === scopeId)];
  if (!label || !scope || (recipe && !scope.recipes.includes(recipe))) return NOT_HERE;
  const [row, table] = await Promise.all([loadPacked(`${folder}rows/${id}.json.gz`), loadPacked(`${folder}tables/${scope.id}.json.gz`)]);
  const figures = records(table).find((each) => each.id === id);
  if (!figures) return `No run of this row covers “${scope.title}”.`;

  const covering = runsCovering(row, scope.recipes);
  const runs = covering.length ? covering : row.runs;
  const trials = trialsOf(runs, recipe ? [recipe] : scope.recipes).sort((a, b) => a.score - b.score);
  const board = root + index.address + (scope.kind === "overall" ? "" : `${scope.id}/`);
  const crumbs = [link(root + index.address, `${index.title} board`), link(recipe ? trialsAddress(root, { edition, scope: scope.id, row: id }) : board, scope.title)];
  byId("crumbs").replaceChildren(...joined(recipe ? [...crumbs, index.titles[recipe]] : crumbs, " / "));
  box.querySelector("h1").textContent = label.name;
  document.title = `${label.name}: ${document.title}`;
  if (recipe && trials.length) showFigure({ score: pooled(trials).toFixed(2), interval: "" }, index.titles[recipe]);
  else showFigure(figures, scope.kind === "overall" ? "Overall score" : scope.title);
  byId("pooling").textContent = covering.length ? pooling(trials, runs, recipe ? {} : scope) : "No run covers all of it, so there is no score. These are the trials so far.";
  Object.assign(byId("profile"), { href: root + label.profile, textContent: `${label.name}, by ${label.submitter}` });
  byId("agent").textContent = label.agent;
  const rank = figures.group === "ranked" ? `${figures.rank}${figures.ranks && ` (could be ${figures.ranks})`}` : `None: ${figures.why || "it is a reference point"}`;
  byId("rank").replaceChildren(link(board, rank));
  const leftOut = row.runs.length - runs.length;
  const rule = runs[0].reproduced ? "a reproduction counts in place of the submitter’s own" : "a run counts only where it covers every recipe";
  byId("runs").replaceChildren(...joined(runs.map((run) => link(root + run.address, run.started)), ", "), leftOut ? `. Left out: ${counted(leftOut, "run")}, since ${rule}.` : "");
  for (const [name, passed, words] of [["failed", false, "did not pass"], ["passed", true, "passed"]]) {
    const own = trials.filter((trial) => trial.passed === passed);
    byId(name).hidden = !own.length;
    byId(name).firstChild.textContent = `${counted(own.length, "trial")} ${words}`;
    byId(name).append(...own.map((trial) => lineOf(trial, index, root)));
  }
  byId("result").hidden = false;
  watchTrials(byId("result"));
  if (recipe && !location.hash) box.querySelector("details")?.setAttribute("open", "");
}

export async function trials(box, root) {
  const wanted = Object.fromEntries(new URLSearchParams(location.search));
  const obstacle = await show(box, root, wanted).catch((error) => `The trials could not be loaded (${error.message}).`);
  if (obstacle) box.querySelector(".status").append(`${obstacle} `, link(root, "Go to the leaderboard"));
}
