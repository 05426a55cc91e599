// The lab answers as soon as anything is changed. Only the parts marked `data-part` are redrawn,
// so that typing goes on undisturbed, unless the change reshapes the form itself.

import { fieldsOf } from "./forms.js";
import { watchRun } from "./lab-watch.js";
import { complain, refusal } from "./page.js";

const root = document.documentElement;
const main = document.querySelector("main");
let latest = 0;
let pending = 0;

function redraw(page, whole) {
  const focused = document.activeElement.id;
  if (whole) {
    for (const fold of main.querySelectorAll("details[id][open]")) page.getElementById(fold.id)?.toggleAttribute("open", true);
    main.querySelector("#bench").replaceWith(page.querySelector("#bench"));
  }
  for (const part of page.querySelectorAll("[data-part]")) document.getElementById(part.id)?.replaceWith(part);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

async function ask(address, options, whole) {
  const mine = ++latest;
  const response = await fetch(address, { ...options, headers: { "X-Quickdelve": "1" } });
  const text = await (response.ok ? response.text() : refusal(response));
  if (mine !== latest) return;
  if (!response.ok) return complain(text);

  const page = new DOMParser().parseFromString(text, "text/html");
  const token = page.querySelector("#bench [name=q]").value;
  const bench = main.querySelector("#bench");
  const top = bench.getBoundingClientRect().top;
  const scrolled = scrollY > 0;
  redraw(page, whole);
  // The answer above may have changed its height, and the bench must not jump.
  if (scrolled && top < innerHeight) scrollBy(0, main.querySelector("#bench").getBoundingClientRect().top - top);
  for (const field of main.querySelectorAll("[data-asked]")) field.value = token;
  history.replaceState(null, "", `/lab?q=${token}`);
  document.querySelector("#announcer").textContent = main.querySelector("[data-answer]")?.textContent ?? "";
  watch();
}

async function tried(address, options, whole = false) {
  try {
    await ask(address, options, whole);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    complain("Quickdelve is not answering. Start it again, then reload this page.");
  }
}

function watch() {
  const waitingOn = latest;
  watchRun(() => waitingOn === latest && tried(`/lab?q=${main.querySelector("#stopping [name=q]").value}`));
}

async function send(form, submitter, whole) {
  if (!form.reportValidity()) return;
  complain("");
  const body = new URLSearchParams(fieldsOf(form, submitter));
  pending += 1;
  root.dataset.busy = "";
  main.classList.add("stale");
  // A form about to be replaced must take no more changes, which would be lost.
  const focused = document.activeElement.id;
  form.inert = whole;
  await tried(form.getAttribute("action"), { method: "POST", body }, whole);
  form.inert = false;
  if (whole) (document.getElementById(focused) ?? main).focus({ preventScroll: true });
  if (--pending) return;
  delete root.dataset.busy;
  main.classList.remove("stale");
}

main.addEventListener("change", ({ target }) => {
  if (target.id === "dial") target.form.elements.values.value = "";
  if (target.form?.id === "bench") send(target.form, null, target.closest("[data-reshapes]") !== null);
});

main.addEventListener("submit", (event) => {
  const { target, submitter } = event;
  if (!target.matches("#bench, #stopping")) return;
  event.preventDefault();
  send(target, submitter, submitter?.name === "do");
});

addEventListener("scroll", () => main.classList.toggle("past-answer", main.querySelector(".answer, .run-bar").getBoundingClientRect().bottom < 0), { passive: true });

watch();
