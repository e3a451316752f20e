// The compare page: any two rows of a board, on all of its recipes, a category or one recipe.

import { element, records, remember } from "./shared.js";
import { gapBetween, pooled } from "./statistics.js";

const MOST_RECIPES = 30;

const signed = (value, places = 2) => `${value > 0 ? "+" : value < 0 ? "−" : ""}${Math.abs(value).toFixed(places)}`;
const byId = (id) => document.getElementById(id);
const tableRow = (...cells) => element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));

/** From the runs that cover every one of the recipes: the reproductions, if any does. */
function trialsOf(row, recipes) {
  const covers = (run) => recipes.every((recipe) => recipe in run);
  const reproductions = row.runs.slice(0, row.reproductions).filter(covers);
  const runs = reproductions.length ? reproductions : row.runs.filter(covers);
  return runs.flatMap((run) => recipes.flatMap((recipe) => run[recipe].map(([seed, score]) => ({ recipe, seed, score }))));
}

function showGap({ mean: gap, interval, pairs }, [a, b]) {
  const [low, high] = interval ?? [gap, gap];
  const real = interval && (low > 0 || high < 0);
  byId("verdict").textContent = real
    ? `The gap is real: ${(gap > 0 ? a : b).name} is better`
    : interval ? "These two cannot be told apart" : "One trial is too few to tell";
  byId("difference").textContent = signed(gap);
  byId("interval").textContent = interval ? `95% interval ${signed(low)} to ${signed(high)}` : "no interval";
  byId("test").textContent = pairs > 1
    ? `A minus B, by a paired t-test over ${pairs} pairs of results on the same recipe.`
    : "A minus B, by Welch’s t-test over the trials of one recipe.";
  const reach = 1.15 * Math.max(5, -low, high);
  for (const [name, value] of Object.entries({ at: gap, low, high })) byId("gap").style.setProperty(`--${name}`, 50 + (50 * value) / reach);
}

/** A score opens the trials behind it, in the latest run of its row. */
function showRecipes(recipes, sides, titles, runs) {
  const lines = recipes.flatMap((recipe) => {
    const [a, b] = sides.map((trials) => pooled(trials.filter((trial) => trial.recipe === recipe)));
    return [{ recipe, a, b, gap: a - b }];
  });
  const differing = lines.filter(({ gap }) => Math.abs(gap) >= 0.05).sort((x, y) => Math.abs(y.gap) - Math.abs(x.gap));
  const [level, unlisted] = [lines.length - differing.length, differing.length - MOST_RECIPES];
  byId("level").textContent = `${unlisted > 0 ? `${unlisted} more differ by as much or less. ` : ""}${level ? `Level on ${level} of ${lines.length}.` : ""}`;
  byId("recipes").hidden = !differing.length;
  byId("recipes").tBodies[0].replaceChildren(...differing.slice(0, MOST_RECIPES).map(({ recipe, a, b, gap }) => {
    const scores = [a, b].map((score, side) => element("a", { href: `${runs[side]}#${recipe}` }, score.toFixed(1)));
    const row = tableRow(titles[recipe], ...scores, signed(gap, 1));
    row.style.setProperty("--share", Math.abs(gap / differing[0].gap));
    row.style.setProperty("--bar", gap > 0 ? "var(--accent)" : "var(--warn)");
    return row;
  }));
}

function showFacts(a, b) {
  const names = [...new Set([...Object.keys(a), ...Object.keys(b)])];
  const differing = names.filter((name) => a[name] !== b[name]);
  byId("facts").tBodies[0].replaceChildren(...differing.map((name) => tableRow(name, a[name] ?? "–", b[name] ?? "–")));
  const same = names.filter((name) => !differing.includes(name));
  byId("same").textContent = same.length ? `The same in both: ${same.join(", ").toLowerCase()}.` : "";
}

/** Replaces a list's options, and selects the first of the preferred values that it has. */
function offer(select, options, ...preferred) {
  select.replaceChildren();
  for (const [value, text] of options) select.append(new Option(text, value));
  select.value = preferred.find((value) => options.some((option) => option[0] === value)) ?? options[0]?.[0];
}

export function compare(box, root) {
  const form = box.querySelector("form");
  const fields = form.elements;
  const status = box.querySelector(".status");
  let latest;

  async function show(wanted) {
    const folder = fields.edition.selectedOptions[0].dataset.folder;
    const index = await loadPacked(`${folder}index.json.gz`);
    if (wanted !== latest) return;
    const labels = records(index);
    const options = labels.map((label) => [label.id, `${label.name} (${label.submitter})`]);
    offer(fields.scope, index.scopes.map(({ id, kind, title }) => [id, kind === "recipe" ? `Recipe: ${title}` : title]), wanted.scope);
    offer(fields.a, options, wanted.a);
    offer(fields.b, options, wanted.b, labels.find((label) => label.id !== fields.a.value)?.id);
    if (labels.length < 2) return "This board has fewer than two rows, so there is nothing to compare yet.";
    const chosen = Object.fromEntries(new FormData(form));
    if (wanted.linked && ["a", "b"].some((side) => wanted[side] && wanted[side] !== chosen[side])) {
      return "A row in this address is not on the board; it may have been withdrawn. Choose two rows.";
    }
    remember(chosen);
    const rows = await Promise.all([chosen.a, chosen.b].map((id) => loadPacked(`${folder}rows/${id}.json.gz`)));
    if (wanted !== latest) return;
    const { recipes, weights } = index.scopes.find((scope) => scope.id === chosen.scope);
    const sides = rows.map((row) => trialsOf(row, recipes));
    if (sides.some((side) => !side.length)) return "These rows have no complete results in common here. Choose a category or a recipe that both cover.";
    const pair = [chosen.a, chosen.b].map((id) => labels.find((label) => label.id === id));
    showGap(gapBetween(...sides, weights, index), pair);
    showRecipes(recipes, sides, index.titles, rows.map((row) => root + row.latest));
    showFacts(rows[0].facts, rows[1].facts);
    ["a", "b"].forEach((side, at) => (byId(`profile-${side}`).href = root + pair[at].profile));
  }

  async function update(wanted) {
    latest = wanted;
    const obstacle = await show(wanted).catch((error) => `The rows could not be loaded (${error.message}).`);
    if (wanted !== latest) return;
    status.textContent = obstacle ?? "";
    byId("result").hidden = Boolean(obstacle);
  }

  const linked = Object.fromEntries(new URLSearchParams(location.search));
  if ([...fields.edition.options].some((option) => option.value === linked.edition)) fields.edition.value = linked.edition;
  form.addEventListener("change", () => update(Object.fromEntries(new FormData(form))));
  update({ ...linked, linked: true });
}
