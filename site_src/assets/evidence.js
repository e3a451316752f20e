// Loads the site's compressed data, and a trial's evidence when the trial is opened.
// This is not a module, because a page opened as a file may not load one, and a run's preview is opened that way.

const loaded = new Map();

async function fetchPacked(address) {
  // A preview has its data in a later script, since a page opened as a file may not fetch another.
  if (location.protocol === "file:" && !globalThis.previewData) await new Promise((ready) => addEventListener("load", ready));
  const response = await fetch(globalThis.previewData?.get(new URL(address, location).href) ?? address);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const body = await response.blob();
  // Some servers declare .gz files as encoded, and then the browser has already unpacked them.
  const gzipped = new Uint8Array(await body.slice(0, 1).arrayBuffer())[0] === 0x1f;
  return new Response(gzipped ? body.stream().pipeThrough(new DecompressionStream("gzip")) : body).json();
}

function loadPacked(address) {
  if (!loaded.has(address)) {
    loaded.set(address, fetchPacked(address));
    loaded.get(address).catch(() => loaded.delete(address));
  }
  return loaded.get(address);
}

/** Fills a box with stored markup, which was escaped and sanitised when the site was built. Its links start from where it is stored. */
async function fill(box, address, pick = (stored) => stored) {
  box.textContent = "Loading…";
  try {
    box.innerHTML = pick(await loadPacked(address));
  } catch (error) {
    box.textContent = `This could not be loaded (${error.message}). Reload the page to try again.`;
    return;
  }
  const base = new URL(address, location);
  if (box.dataset.parts) keepParts(box);
  for (const link of box.querySelectorAll("a[href]:not([href^='#'])")) link.href = new URL(link.getAttribute("href"), base);
  await Promise.all([...box.querySelectorAll("[data-body]")].map((part) => fill(part, new URL(part.dataset.body, base).href)));
}

/** Of a month's days, only the conversations that concern one trial. */
function keepParts(box) {
  const kept = box.dataset.parts.split(" ").map((id) => box.querySelector(`[id="${id}"]`)).filter(Boolean);
  for (const part of kept) {
    part.removeAttribute("id");
    part.querySelector(".speaker a").replaceWith(`${part.dataset.when} ·`);
    part.querySelectorAll(`.wrong:not([data-recipe="${box.dataset.recipe}"])`).forEach((other) => other.remove());
  }
  box.replaceChildren(...kept);
}

function showEvidence(trial, address) {
  // A trace has foldable parts of its own, which have no id.
  if (!trial.id || !trial.open || trial.querySelector(".evidence")?.childElementCount) return;
  const box = trial.querySelector(".evidence") ?? trial.appendChild(Object.assign(document.createElement("div"), { className: "evidence" }));
  fill(box, address, (all) => all[trial.id]);
}

/** Where a run has several pages, the address of the next that holds this trial, recipe or category. */
function laterPage(page, id) {
  const names = [id, id.replace(/-\d+$/, "")];
  const later = [...page.querySelectorAll("[aria-current] ~ [data-targets]")];
  return later.find((link) => link.dataset.targets.split(" ").some((name) => names.includes(name)))?.getAttribute("href");
}

function openLinkedTrial() {
  const id = location.hash.slice(1);
  const target = document.getElementById(id);
  if (target?.matches("details")) {
    target.open = true;
    target.querySelector("summary").scrollIntoView();
  }
  const later = id && !target && laterPage(document, id);
  if (later) location.replace(later + location.hash);
}

/** The address names the trial that was opened last, and opens the one that it names. */
function watchTrials(list) {
  list.addEventListener("click", (event) => {
    const trial = event.target.closest("summary")?.parentElement;
    if (!trial?.id) return;
    if (event.detail > 1) event.preventDefault(); // A double click would close what it has just opened.
    else history.replaceState(null, "", trial.open ? location.pathname + location.search : `#${trial.id}`);
  });
  addEventListener("hashchange", openLinkedTrial);
  openLinkedTrial();
}

for (const trials of document.querySelectorAll("[data-evidence]")) {
  trials.addEventListener("toggle", (event) => showEvidence(event.target, trials.dataset.evidence), true);
  trials.querySelectorAll("details[open]").forEach((trial) => showEvidence(trial, trials.dataset.evidence));
  watchTrials(trials);
}

// A page whose whole body is compressed. The browser looked for the linked place before it was there.
for (const box of document.querySelectorAll("[data-body]")) {
  fill(box, box.dataset.body).then(() => location.hash && location.replace(location.hash));
}

// Without a web server, the address of a folder opens a list of its files.
if (location.protocol === "file:") {
  addEventListener("click", ({ target }) => {
    const link = target.closest("a[href]");
    if (link?.protocol === "file:" && link.pathname.endsWith("/")) link.pathname += "index.html";
  });
}
