// The twin of the runner's `gap_between`. A browser test holds the two to the same figures.

import { grouped } from "./shared.js";

/** Python's `math.fsum`: the exact sum, rounded once, so that no figure differs in its last place. */
function exactSum(values) {
  let partials = [];
  for (let x of values) {
    const kept = [];
    for (let y of partials) {
      if (Math.abs(x) < Math.abs(y)) [x, y] = [y, x];
      const high = x + y;
      const low = y - (high - x);
      if (low) kept.push(low);
      x = high;
    }
    partials = [...kept, x];
  }
  let [high, low] = [partials.pop() ?? 0, 0];
  while (partials.length && !low) {
    const [x, y] = [high, partials.pop()];
    high = x + y;
    low = y - (high - x);
  }
  const pastHalfway = low * (partials.at(-1) ?? 0) > 0 && high + 2 * low - high === 2 * low;
  return pastHalfway ? high + 2 * low : high;
}

/** Python's `round(value, 2)`. An odd number of eighths is an exact tie, which goes to the even side. */
function round(value) {
  const tie = Math.abs((value * 8) % 2) === 1;
  return tie ? (2 * Math.round(value * 50)) / 100 : Number(value.toFixed(2));
}

export function mean(values, weights = values.map(() => 1)) {
  return exactSum(values.map((value, at) => value * weights[at])) / exactSum(weights);
}

function varianceOfMean(values, weights = values.map(() => 1)) {
  const [centre, total, count] = [mean(values, weights), exactSum(weights), values.length];
  return (exactSum(values.map((value, at) => ((weights[at] / total) * (value - centre)) ** 2)) * count) / (count - 1);
}

const leastVariance = (count, step) => step ** 2 / (count * (count - 1));
const cellOf = (trial) => `${trial.recipe} ${trial.seed}`;

/** Repeats of a recipe and seed are averaged first. */
export function pooled(trials) {
  return mean([...grouped(trials, cellOf).values()].map((cell) => mean(cell.map((trial) => trial.score))));
}

/** First minus second, each a list of { recipe, seed, score }. `critical` has Student's t by degree. */
export function gapBetween(first, second, weights, { step, critical: table }) {
  const critical = (degrees) => table[degrees - 1] ?? 1.959964 + 2.372272 / degrees + 2.822499 / degrees ** 2;
  const seeds = [first, second].map((side) => String([...new Set(side.map(cellOf))].sort()));
  const bySeed = seeds[0] === seeds[1];
  const [ours, theirs] = [first, second].map((side) => grouped(side, bySeed ? cellOf : (trial) => trial.recipe));
  const result = (gap, margin) => ({
    mean: round(gap),
    interval: margin === null ? null : [round(Math.max(-100, gap - margin)), round(Math.min(100, gap + margin))],
    pairs: ours.size,
  });
  if (ours.size > 1) {
    const gaps = [...ours].map(([pair, trials]) => pooled(trials) - pooled(theirs.get(pair)));
    const recipes = [...ours.values()].map(([trial]) => trial.recipe);
    const pairsOf = grouped(recipes, (recipe) => recipe);
    const shares = recipes.map((recipe) => (weights?.[recipe] ?? 1) / pairsOf.get(recipe).length);
    const variance = Math.max(varianceOfMean(gaps, shares), leastVariance(gaps.length, step));
    return result(mean(gaps, shares), critical(gaps.length - 1) * Math.sqrt(variance));
  }
  const [a, b] = [first, second].map((side) => side.map((trial) => trial.score));
  if (Math.min(a.length, b.length) < 2) return result(mean(a) - mean(b), null);
  const [x, y] = [a, b].map((side) => Math.max(varianceOfMean(side), leastVariance(side.length, step) / 2));
  const spread = x ** 2 / (a.length - 1) + y ** 2 / (b.length - 1);
  return result(mean(a) - mean(b), critical(Math.floor((x + y) ** 2 / spread + 1e-9)) * Math.sqrt(x + y));
}
