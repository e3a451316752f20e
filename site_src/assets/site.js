// Starts the script that a page asks for with `data-script`. Pages are readable without any of them.

import { board } from "./board.js";
import { compare } from "./compare.js";
import { element, matches } from "./shared.js";

const root = new URL("..", import.meta.url).href;

function catalogue(box) {
  const input = box.querySelector("input");
  box.querySelector("form").addEventListener("submit", (event) => event.preventDefault());
  input.addEventListener("input", () => {
    for (const card of box.querySelectorAll(".card")) {
      card.hidden = !matches(`${card.textContent} ${card.dataset.words}`, input.value);
    }
    for (const section of box.querySelectorAll("section")) {
      section.hidden = !section.querySelector(".card:not([hidden])");
    }
    const found = box.querySelectorAll(".card:not([hidden])").length;
    box.querySelector(".status").textContent = input.value ? `Recipes found: ${found}` : "";
  });
}

// Only the browser knows the address that the site is served from.
function badge(box) {
  const markdown = `[![HermesBench](${box.querySelector("img").src})](${location.href.split(/[?#]/)[0]})`;
  box.after(element("pre", { className: "command" }, element("code", { tabIndex: 0 }, markdown)));
}

function addCopyButton(command) {
  const text = command.textContent;
  const button = element("button", { className: "copy", type: "button" }, "Copy");
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy"), 1500);
  });
  command.append(button);
}

const scripts = { badge, board, catalogue, compare };
for (const box of document.querySelectorAll("[data-script]")) scripts[box.dataset.script](box, root);
if (navigator.clipboard) document.querySelectorAll(".command").forEach(addCopyButton);

// Material wraps the manual's tables in boxes that scroll, and a keyboard must be able to scroll them too.
document$.subscribe(() => document.querySelectorAll(".md-typeset__scrollwrap").forEach((box) => (box.tabIndex = 0)));

const sections = [...document.querySelectorAll(".sections a")].filter((link) => location.href.startsWith(link.href));
sections.sort((a, b) => b.href.length - a.href.length)[0]?.setAttribute("aria-current", "true");
