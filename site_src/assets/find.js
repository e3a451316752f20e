// The site's search. What submitters wrote is in a file of its own, and is only ever shown as text.

import { counted, element, link, matches, remember, termsOf } from "./shared.js";

const FEW = 10;
const EXCERPT = 160;

const plain = (markup) => new DOMParser().parseFromString(markup.replaceAll("<", " <"), "text/html").body.textContent.replace(/\s+/g, " ").trim();

/** MkDocs has indexed the fixed pages, and each section of the manual. */
async function loadPages(root) {
  const response = await fetch(`${root}search/search_index.json`);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const { docs } = await response.json();
  return docs.map(({ location: address, title, text }) => {
    const kind = { recipes: "Recipes", docs: "The manual" }[address.split("/")[0]] ?? "Boards and other pages";
    return { kind, address, title: plain(title), text: plain(text) };
  });
}

/** The part of a text around the first word that was asked for. */
function excerpt(text, query) {
  const places = termsOf(query).flat().map((word) => text.toLowerCase().indexOf(word)).filter((at) => at >= 0);
  const place = places.length && text.length > EXCERPT ? Math.min(...places) : 0;
  const start = place < EXCERPT / 2 ? 0 : text.indexOf(" ", place - EXCERPT / 3) + 1;
  return `${start ? "…" : ""}${text.slice(start, start + EXCERPT)}${text.length > start + EXCERPT ? "…" : ""}`;
}

function section(kind, entries, query, root) {
  const item = ({ address, title, text }) => element("li", {}, link(root + address, title), element("small", {}, excerpt(text, query)));
  const list = element("ul", { className: "found" }, ...entries.slice(0, FEW).map(item));
  const more = element("button", { type: "button", className: "button", hidden: entries.length <= FEW }, "Show more");
  more.onclick = () => {
    list.append(...entries.slice(list.children.length, list.children.length + 10 * FEW).map(item));
    more.hidden = list.children.length === entries.length;
  };
  return element("section", {}, element("h2", {}, `${kind} (${entries.length})`), list, more);
}

export async function find(box, root) {
  const [input, status] = [box.querySelector("input"), box.querySelector(".status")];
  box.querySelector("form").addEventListener("submit", (event) => event.preventDefault());
  input.value ||= new URLSearchParams(location.search).get("q") ?? "";
  let entries;
  try {
    entries = (await Promise.all([loadPacked(`${root}assets/data/find.json.gz`), loadPages(root)])).flat();
  } catch (error) {
    status.textContent = `The index could not be loaded (${error.message}).`;
    return;
  }

  function update() {
    const query = input.value.trim();
    const found = query ? entries.filter(({ title, text, words = "" }) => matches(`${title} ${text} ${words}`, query)) : [];
    found.sort((a, b) => matches(b.title, query) - matches(a.title, query));
    const kinds = ["Setups", "Models", "Submitters", "Recipes", "Boards and other pages", "The manual"];
    const groups = kinds.map((kind) => [kind, found.filter((entry) => entry.kind === kind)]).filter(([, own]) => own.length);
    box.querySelector("#found").replaceChildren(...groups.map(([kind, own]) => section(kind, own, query, root)));
    status.textContent = query && `${found.length ? counted(found.length, "result") : "Nothing was found"}.`;
    remember({ q: query });
  }

  input.addEventListener("input", update);
  update();
}
