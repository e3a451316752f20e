// The hardware page's form. A row's sizes come from the same code as `hermesbench hardware`, and so do the verdicts' rules.

import { element, remember } from "./shared.js";

const gb = (size) => `${size.toFixed(1)}\u00a0GB`;
const numbers = (entries) => Object.fromEntries([...entries].map(([name, text]) => [name, Number(text)]));

export function hardware(box) {
  const form = box.querySelector("form");
  const status = box.querySelector(".status");
  const { headroom, squeeze, least } = numbers(Object.entries(box.dataset));

  function judge(row, context, available) {
    const { fixed, cache, server, longest } = numbers(Object.entries(row.dataset));
    const needs = (share) => fixed + context * (server + cache * share);
    if (longest < context) return { needs: needs(1), words: "Context too short" };
    if (needs(1) * headroom <= available) return { needs: needs(1), words: "Fits comfortably", mark: "good" };
    if (needs(squeeze) > available) return { needs: needs(1), words: "Needs the cloud" };
    const note = needs(1) > available ? ` with an 8-bit cache: ${gb(needs(squeeze))}` : "";
    return { needs: needs(1), words: "Tight", mark: "warn", note };
  }

  function show() {
    const wrong = form.querySelector("input:invalid");
    const { memory, card, context, reserved } = numbers(new FormData(form));
    const available = Math.max(0, memory - reserved) + card;
    let fitting = 0;
    for (const row of box.querySelectorAll("tbody tr")) {
      const { needs, words = "", mark, note = "" } = wrong ? {} : judge(row, context, available);
      fitting += Boolean(mark);
      row.cells[1].textContent = wrong ? "" : gb(needs);
      row.cells[2].replaceChildren(element("span", { className: mark ?? "soft" }, words), element("small", {}, note));
    }
    const short = context < least ? ` Hermes itself refuses a context under ${least.toLocaleString("en")} tokens.` : "";
    status.textContent = wrong
      ? `${wrong.parentNode.firstChild.data}: ${wrong.validationMessage}`
      : `${gb(available)} are left for a model. ${fitting || "None"} of these ${fitting > 1 ? "fit" : "fits"}.${short}`;
  }

  for (const [name, value] of new URLSearchParams(location.search)) {
    const field = form.elements.namedItem(name);
    if (field && (!field.options || [...field.options].some((each) => each.value === value))) field.value = value;
  }
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    show();
    remember(Object.fromEntries(new FormData(form)));
  });
  show();
}
