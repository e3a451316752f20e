// The twin of `boards.compare`. A browser test holds the two to the same figures.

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

export const mean = (values) => exactSum(values) / values.length;

function varianceOfMean(values) {
  const centre = mean(values);
  return exactSum(values.map((value) => (value - centre) ** 2)) / (values.length * (values.length - 1));
}

/** First minus second, each a list of cells and each cell a list of trial scores. `table` has Student's t by degree. */
export function difference(first, second, table) {
  const critical = (degrees) => table[degrees - 1] ?? 1.959964 + 2.372272 / degrees + 2.822499 / degrees ** 2;
  const result = (gap, margin) => ({
    mean: round(gap),
    interval: margin === null ? null : [round(Math.max(-100, gap - margin)), round(Math.min(100, gap + margin))],
  });
  if (first.length > 1) {
    const gaps = first.map((cell, at) => mean(cell) - mean(second[at]));
    return result(mean(gaps), critical(gaps.length - 1) * Math.sqrt(varianceOfMean(gaps)));
  }
  const [[a], [b]] = [first, second];
  if (Math.min(a.length, b.length) < 2) return result(mean(a) - mean(b), null);
  const [ours, theirs] = [varianceOfMean(a), varianceOfMean(b)];
  const spread = ours ** 2 / (a.length - 1) + theirs ** 2 / (b.length - 1);
  const margin = spread && critical(Math.floor((ours + theirs) ** 2 / spread + 1e-9)) * Math.sqrt(ours + theirs);
  return result(mean(a) - mean(b), margin);
}
