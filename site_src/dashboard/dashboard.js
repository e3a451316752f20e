// The server holds all state and escapes all text. This puts its HTML in place, and passes on what is pressed.

const find = (selector) => document.querySelector(selector);
const dialog = find("dialog");

/** Changes only what differs, so that focus, scrolling and a click in progress survive an update. */
function patch(shown, wanted) {
  const children = [...wanted.childNodes];
  children.forEach((next, index) => {
    const now = shown.childNodes[index];
    if (!now) return shown.append(next);
    if (now.isEqualNode(next)) return;
    if (now.nodeName !== next.nodeName || !next.attributes) return now.replaceWith(next);
    for (const name of now.getAttributeNames()) if (!next.hasAttribute(name)) now.removeAttribute(name);
    for (const { name, value } of next.attributes) now.setAttribute(name, value);
    patch(now, next);
  });
  while (shown.childNodes.length > children.length) shown.lastChild.remove();
}

function show(element, html) {
  patch(element, Object.assign(document.createElement("template"), { innerHTML: html }).content);
}

/** The answer's text, or null once the reason has been shown in `notice`. */
async function ask(path, options = {}, notice = find("#refusal")) {
  try {
    const response = await fetch(path, options);
    const text = await response.text();
    notice.textContent = response.ok ? "" : text;
    return response.ok ? text : null;
  } catch {
    notice.textContent = "The dashboard is not answering. Start it again in the terminal.";
    return null;
  }
}

const post = (path, body, notice) =>
  ask(path, { method: "POST", headers: { "X-HermesBench": "1" }, body: JSON.stringify(body) }, notice);

async function open(path) {
  const html = await ask(path);
  if (html === null) return;
  find("#dialog-body").innerHTML = html;
  dialog.showModal();
  dialog.scrollTop = 0;
}

// Until the page has caught up with one action, a second press of its button would only be refused.
let lastAction = {};
function act(path, isSecondClick) {
  const isRepeat = path === lastAction.path && (isSecondClick || lastAction.isPending);
  if (isRepeat) return;
  lastAction = { path, isPending: true };
  post(path).then((answer) => (lastAction.isPending &&= answer !== null));
}

/** The grid scrolls sideways by itself, which keeps `position: sticky` from following the page. */
function keepHeadingsInView() {
  const table = find("table.scenario-grid");
  if (!table) return;
  const { top, height } = table.getBoundingClientRect();
  const hidden = Math.max(0, find("header").getBoundingClientRect().bottom) - top;
  find("#live").style.setProperty("--scrolled", `${Math.max(0, Math.min(hidden, height - table.tHead.offsetHeight))}px`);
}

document.addEventListener("click", ({ target, shiftKey, detail }) => {
  const row = target.closest("[data-scenario]");
  const action = target.closest("button:not([aria-disabled=true])")?.dataset ?? {};
  find("#refusal").textContent = "";
  if (shiftKey && row) act(`rerun/${row.dataset.scenario}`, detail > 1);
  else if (action.post) act(action.post, detail > 1);
  else if (action.open) open(action.open);
  else if ("close" in action) dialog.close();
});

// Shift+click would also select text.
document.addEventListener("mousedown", (event) => {
  if (event.shiftKey && event.target.closest("[data-scenario]")) event.preventDefault();
});

dialog.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { suite, tools_format, stream, timeout_s, ...numbers } = Object.fromEntries(new FormData(event.target));
  const given = Object.entries(numbers).filter(([, text]) => text !== "");
  const sampling = Object.fromEntries(given.map(([name, text]) => [name, Number(text)]));
  const settings = { suite, tools_format, sampling, stream: Boolean(stream), timeout_s: Number(timeout_s) };
  if ((await post("settings", settings, dialog.querySelector(".problem"))) !== null) dialog.close();
});

async function advise() {
  const query = () => String(new URLSearchParams({ workload: find("#workload").value, model: find("#model-file").value }));
  const asked = query();
  const html = await ask(`hardware?${asked}`, {}, find("#file-problem"));
  if (html !== null && asked === query()) show(find("#advice"), html);
}

function chooseTab() {
  const chosen = location.hash === "#hardware" ? "#hardware" : "#models";
  for (const link of document.querySelectorAll("nav a")) {
    find(`${link.hash}-tab`).hidden = link.hash !== chosen;
    if (link.hash === chosen) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  if (chosen === "#hardware") advise();
}

// A browser allows six connections to one server, so a tab in the background gives its own back.
let events;
function listen() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource("events");
  events.onerror = () => (find("#offline").hidden = false);
  events.onmessage = ({ data }) => {
    find("#offline").hidden = true;
    show(find("#live"), JSON.parse(data));
    lastAction.isPending = false;
    keepHeadingsInView();
  };
}

for (const field of ["#workload", "#model-file"]) find(field).addEventListener("change", advise);
for (const name of ["scroll", "resize"]) window.addEventListener(name, keepHeadingsInView, { passive: true });
window.addEventListener("hashchange", chooseTab);
document.addEventListener("visibilitychange", listen);
chooseTab();
listen();
