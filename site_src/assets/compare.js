// The compare page: any two rows of a board, on all of its recipes, a category or one recipe.

import { markOf, placeOf, runsCovering, showTrial, trialsAddress, trialsOf } from "./rows.js";
import { byId, element, grouped, records, remember } from "./shared.js";
import { gapBetween, pooled } from "./statistics.js";

const MOST_RECIPES = 30;

const signed = (value, places = 2) => `${value > 0 ? "+" : value < 0 ? "−" : ""}${Math.abs(value).toFixed(places)}`;
const tableRow = (...cells) => element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));

/** Each row gets a title that no other has, however alike their names. */
function titled(labels) {
  const words = [(label) => label.submitter, (label) => label.model, (label) => label.id.slice(0, 6)];
  const titleOf = (label, count) => `${label.name} (${words.slice(0, count).map((word) => word(label)).join(", ")})`;
  const alike = [1, 2].map((count) => grouped(labels, (label) => titleOf(label, count)));
  return labels.map((label) => ({ ...label, title: titleOf(label, [1, 2].find((count) => alike[count - 1].get(titleOf(label, count)).length === 1) ?? 3) }));
}

function showGap({ mean: gap, interval, pairs }, [a, b]) {
  const [low, high] = interval ?? [gap, gap];
  const real = interval && (low > 0 || high < 0);
  byId("verdict").textContent = real
    ? `The gap is real: ${gap > 0 ? `A, ${a.title},` : `B, ${b.title},`} is better`
    : interval ? "These two cannot be told apart" : "One trial is too few to tell";
  byId("difference").textContent = signed(gap);
  byId("interval").textContent = interval ? `95% interval ${signed(low)} to ${signed(high)}` : "no interval";
  byId("test").textContent = pairs > 1
    ? `A minus B, by a paired t-test over ${pairs} pairs of results on the same recipe.`
    : "A minus B, by Welch’s t-test over the trials of one recipe.";
  const reach = 1.15 * Math.max(5, -low, high);
  for (const [name, value] of Object.entries({ at: gap, low, high })) byId("gap").style.setProperty(`--${name}`, 50 + (50 * value) / reach);
}

/** The recipes on which the sides differ, the widest gap first. */
function differences(recipes, sides) {
  const byRecipe = sides.map((trials) => grouped(trials, (trial) => trial.recipe));
  const lines = recipes.map((recipe) => {
    const trials = byRecipe.map((side) => side.get(recipe));
    const scores = trials.map(pooled);
    return { recipe, trials, scores, gap: scores[0] - scores[1] };
  });
  return lines.filter(({ gap }) => Math.abs(gap) >= 0.05).sort((x, y) => Math.abs(y.gap) - Math.abs(x.gap));
}

function showRecipes(differing, count, titles, { address, choose }) {
  const [level, unlisted] = [count - differing.length, differing.length - MOST_RECIPES];
  byId("level").textContent = `${unlisted > 0 ? `${unlisted} more differ by as much or less. ` : ""}${level ? `Level on ${level} of ${count}.` : ""}`;
  byId("recipes").hidden = !differing.length;
  byId("recipes").tBodies[0].replaceChildren(...differing.slice(0, MOST_RECIPES).map(({ recipe, scores, gap }) => {
    const title = element("button", { type: "button", title: "Show its two trials side by side", onclick: () => choose(recipe) }, titles[recipe]);
    const row = tableRow(title, ...scores.map((score, side) => element("a", { href: address(side, recipe) }, score.toFixed(2))), signed(gap, 1));
    row.style.setProperty("--share", Math.abs(gap / differing[0].gap));
    row.style.setProperty("--bar", gap > 0 ? "var(--accent)" : "var(--warn)");
    return row;
  }));
}

/** The two trials that differ most in the way of the recipe's gap. Two of one seed faced the same facts, so they come first. */
function widestPair({ trials: [ours, theirs], gap }) {
  const pairs = ours.flatMap((a) => theirs.map((b) => [a, b]));
  const width = ([a, b]) => Math.sign(gap) * (a.score - b.score);
  const ofOneSeed = pairs.filter((pair) => pair[0].seed === pair[1].seed && width(pair) > 0);
  return (ofOneSeed.length ? ofOneSeed : pairs).reduce((widest, pair) => (width(pair) > width(widest) ? pair : widest));
}

function showPair(line, labels, index, root) {
  byId("pair").hidden = !line;
  if (!line) return;
  byId("pair").querySelector("h2").textContent = `Side by side: ${index.titles[line.recipe]}`;
  byId("pair").querySelector(".columns").replaceChildren(...widestPair(line).map((trial, side) => {
    const body = element("div", {});
    showTrial(body, trial, root);
    const heading = element("div", { className: "heading" }, element("h3", {}, `${"AB"[side]}: ${labels[side].title}`), markOf(trial, index.graded));
    return element("article", { className: "panel" }, heading, element("p", { className: "note" }, placeOf(trial)), element("p", { className: "headline" }, trial.headline), body);
  }));
}

function showFacts(a, b) {
  const names = [...new Set([...Object.keys(a), ...Object.keys(b)])];
  const differing = names.filter((name) => a[name] !== b[name]);
  byId("facts").tBodies[0].replaceChildren(...differing.map((name) => tableRow(name, a[name] ?? "–", b[name] ?? "–")));
  // A value that is unknown, or cut short, may hide a difference.
  const same = names.filter((name) => !differing.includes(name) && a[name] !== "unknown" && !a[name].endsWith("…"));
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
    const labels = titled(records(index));
    const options = labels.map((label) => [label.id, label.title]);
    offer(fields.scope, index.scopes.map(({ id, kind, title }) => [id, kind === "recipe" ? `Recipe: ${title}` : title]), wanted.scope);
    offer(fields.a, options, wanted.a);
    offer(fields.b, options, wanted.b, labels.find((label) => label.id !== fields.a.value)?.id);
    if (labels.length < 2) return "This board has fewer than two rows, so there is nothing to compare yet.";
    const chosen = Object.fromEntries(new FormData(form));
    if (wanted.linked && ["a", "b"].some((side) => wanted[side] && wanted[side] !== chosen[side])) {
      return "A row in this address is not on the board; it may have been withdrawn. Choose two rows.";
    }
    remember({ ...chosen, recipe: wanted.recipe });
    const rows = await Promise.all([chosen.a, chosen.b].map((id) => loadPacked(`${folder}rows/${id}.json.gz`)));
    if (wanted !== latest) return;
    const { recipes, weights } = index.scopes.find((scope) => scope.id === chosen.scope);
    const sides = rows.map((row) => trialsOf(runsCovering(row, recipes), recipes));
    if (sides.some((side) => !side.length)) return "These rows have no complete results in common here. Choose a category or a recipe that both cover.";
    const pair = [chosen.a, chosen.b].map((id) => labels.find((label) => label.id === id));
    showGap(gapBetween(...sides, weights, index), pair);
    const differing = differences(recipes, sides);
    const choose = (recipe) => showPair(differing.find((each) => each.recipe === recipe) ?? differing[0], pair, index, root);
    showRecipes(differing, recipes.length, index.titles, {
      address: (side, recipe) => trialsAddress(root, { edition: chosen.edition, scope: chosen.scope, row: pair[side].id, recipe }),
      choose: (recipe) => (remember({ ...chosen, recipe }), choose(recipe), byId("pair").scrollIntoView()),
    });
    choose(wanted.recipe);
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
