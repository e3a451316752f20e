// What the scripts of the site have in common.

/** An element. A string among the children is text, never markup. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const byId = (id) => document.getElementById(id);
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

// Words that readers use for one thing.
const ALIKE = [["mail", "email", "e-mail", "inbox"], ["calendar", "diary"], ["travel", "trip"], ["finance", "money"]];

/** For each word of a query, the spellings that count as it. A plural finds its singular. */
export function termsOf(query) {
  return query.toLowerCase().split(/\s+/).filter(Boolean).map((word) => {
    const stem = word.replace(/(\p{L}{3}[^s])s$/u, "$1");
    return ALIKE.find((words) => words.includes(stem)) ?? [stem];
  });
}

export function matches(text, query) {
  const lower = text.toLowerCase();
  return termsOf(query).every((spellings) => spellings.some((spelling) => lower.includes(spelling)));
}

export const link = (href, text) => element("a", { href }, text);

/** A map from each key to its items. `Map.groupBy` is too new for phones that are still in use. */
export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item))).push(item);
  return groups;
}

/** Lines of values under one list of field names, as objects. */
export function records({ fields, lines }) {
  return lines.map((line) => Object.fromEntries(fields.map((field, at) => [field, line[at]])));
}

/** Keeps a choice in the address, so that it can be shared, and so that Back restores it. */
export function remember(values) {
  const query = String(new URLSearchParams(Object.entries(values).filter(([, value]) => value)));
  history.replaceState(null, "", (query ? `?${query}` : location.pathname) + location.hash);
}
