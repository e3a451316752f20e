// Loads the site's compressed data, and a trial's evidence when the trial is opened.
// This is not a module, because a page opened as a file may not load one, and a run's preview is opened that way.

const loaded = new Map();

async function fetchPacked(address) {
  const response = await fetch(address);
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

async function showEvidence(trial, address) {
  let box = trial.querySelector(".evidence");
  // A trace has foldable parts of its own, which have no id.
  if (!trial.id || !trial.open || box?.childElementCount) return;
  box ??= trial.appendChild(Object.assign(document.createElement("div"), { className: "evidence" }));
  box.textContent = "Loading the evidence…";
  try {
    box.innerHTML = (await loadPacked(address))[trial.id]; // Escaped and sanitised when the site was built.
  } catch (error) {
    box.textContent = `The evidence could not be loaded (${error.message}). Close and open the trial to try again.`;
  }
}

function openLinkedTrial() {
  const id = location.hash.slice(1);
  const target = document.getElementById(id);
  if (target?.matches("details")) {
    target.open = true;
    target.scrollIntoView(); // Opening it may have moved it.
  }
  if (target || !id) return;
  // A later trial of a recipe is on one of the following pages that hold the recipe.
  const names = [id, id.replace(/-\d+$/, "")];
  const later = [...document.querySelectorAll("[aria-current] ~ [data-targets]")];
  const page = later.find((link) => link.dataset.targets.split(" ").some((name) => names.includes(name)));
  if (page) location.replace(page.href + location.hash);
}

for (const trials of document.querySelectorAll("[data-evidence]")) {
  trials.addEventListener("toggle", (event) => showEvidence(event.target, trials.dataset.evidence), true);
  trials.querySelectorAll("details[open]").forEach((trial) => showEvidence(trial, trials.dataset.evidence));
  addEventListener("hashchange", openLinkedTrial);
  openLinkedTrial();
}

// A page whose whole body is compressed. The browser looked for the linked place before it was there.
async function showBody(box) {
  try {
    box.innerHTML = await loadPacked(box.dataset.body); // Escaped and sanitised when the site was built.
    if (location.hash) location.replace(location.hash);
  } catch (error) {
    box.textContent = `This could not be loaded (${error.message}). Reload the page to try again.`;
  }
}

document.querySelectorAll("[data-body]").forEach(showBody);
