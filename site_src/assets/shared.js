// What the scripts of the site have in common.

/** An element. A string among the children is text, never markup. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const byId = (id) => document.getElementById(id);
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function matches(text, query) {
  const lower = text.toLowerCase();
  return query.toLowerCase().split(/\s+/).every((word) => lower.includes(word));
}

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

/** Keeps a choice in the address, so that it can be shared. */
export function remember(values) {
  const query = String(new URLSearchParams(Object.entries(values).filter(([, value]) => value)));
  history.replaceState(null, "", query ? `?${query}` : location.pathname);
}
