// Starts the script that a page asks for with `data-script`. Pages are readable without any of them.

import { board } from "./board.js";
import { compare } from "./compare.js";
import { find } from "./find.js";
import { hardware } from "./hardware.js";
import { element, matches, remember } from "./shared.js";
import { trials } from "./trials.js";

const root = new URL("..", import.meta.url).href;

function catalogue(box) {
  const input = box.querySelector("input");
  box.querySelector("form").addEventListener("submit", (event) => event.preventDefault());
  const update = () => {
    for (const card of box.querySelectorAll(".card")) {
      card.hidden = !matches(`${card.textContent} ${card.dataset.words}`, input.value);
    }
    for (const section of box.querySelectorAll("section")) {
      section.hidden = !section.querySelector(".card:not([hidden])");
    }
    const found = box.querySelectorAll(".card:not([hidden])").length;
    box.querySelector(".status").textContent = input.value ? `Recipes found: ${found}` : "";
    remember({ find: input.value });
  };
  input.value = new URLSearchParams(location.search).get("find") ?? "";
  input.addEventListener("input", update);
  if (input.value) update();
}

// Only the browser knows the address that the site is served from.
function badge(box) {
  const markdown = `[![HermesBench](${box.querySelector("img").src})](${location.href.split(/[?#]/)[0]})`;
  box.append(navigator.clipboard ? copyButton("Copy its Markdown", markdown) : element("code", {}, markdown));
}

// Without a script, the command names the submission's folder, which works in a checkout.
function adopt(box) {
  if (location.protocol.startsWith("http")) box.querySelector("code").textContent = `hermesbench adopt ${new URL(".", location.href)}`;
}

function copyButton(label, text) {
  const button = element("button", { className: "copy", type: "button" }, label);
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = label), 1500);
  });
  return button;
}

document.documentElement.classList.replace("no-js", "js");
const scripts = { adopt, badge, board, catalogue, compare, find, hardware, trials };
for (const box of document.querySelectorAll("[data-script]")) scripts[box.dataset.script](box, root);
for (const code of document.querySelectorAll(".command code")) {
  const text = code.textContent;
  // A line may break between words, but not after a flag's hyphens.
  code.replaceChildren(...text.split(/(\s)/).map((word) => (word.trim() ? element("span", {}, word) : word)));
  if (navigator.clipboard) code.after(copyButton("Copy", text));
}

// On a phone, tabs and categories are one line that scrolls sideways.
for (const current of document.querySelectorAll(".strip [aria-current]")) {
  const strip = current.parentElement;
  strip.scrollLeft = current.offsetLeft - (strip.clientWidth - current.offsetWidth) / 2;
}

// Material wraps the manual's tables in boxes that scroll, and a keyboard must be able to scroll them too.
globalThis.document$?.subscribe(() => document.querySelectorAll(".md-typeset__scrollwrap").forEach((box) => (box.tabIndex = 0)));

const sections = [...document.querySelectorAll(".sections a")].filter((link) => location.href.startsWith(link.href));
sections.sort((a, b) => b.href.length - a.href.length)[0]?.setAttribute("aria-current", "true");
