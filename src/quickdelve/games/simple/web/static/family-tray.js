// The dice tray: tapped faces show on the big dice, the best light up, and their pips are laid out.
// The server reads the faces again, so nothing here decides a roll.

import { say, speaksAlways } from "./speech.js";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const make = (tag, className, ...children) => {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
};

const faceOf = (die) => Number((die.querySelector(".key :checked") ?? die.querySelector("[type=hidden]")).value);

// The kept dice, the one that would be given up first at the end.
let kept = [];
let total;

function term(amount) {
  const count = Math.abs(amount);
  const pips = make("span", "pips", ...Array.from({ length: count }, () => make("i", "")));
  pips.style.setProperty("--across", count > 9 ? 4 : count === 4 ? 2 : Math.min(count, 3));
  return make("span", amount < 0 ? "term taken" : "term", String(count), pips);
}

function showSum(tray, adding) {
  const modifier = Number(tray.dataset.modifier);
  const amounts = [...all(".kept", tray).map(faceOf), ...(modifier ? [modifier] : [])];
  total = amounts.reduce((sum, amount) => sum + amount);
  const terms = amounts.flatMap((amount, place) => [place ? (amount < 0 ? " − " : " + ") : "", term(amount)]);
  document.querySelector("[data-sum]").replaceChildren(...terms, " = ", make("b", "", adding ? "?" : String(total)));
}

function draw(tray) {
  const form = tray.closest("form");
  const rolled = kept.length > 0;
  const adding = Boolean(form.querySelector("[name=total]"));
  for (const die of tray.children) {
    const { sides } = die.dataset;
    const face = faceOf(die);
    if (face) Object.assign(die.querySelector(".held img"), { src: `/dice/${sides}/${face}`, alt: `d${sides} showing ${face}` });
    die.classList.toggle("kept", kept.includes(die));
    die.classList.toggle("spare", rolled && !kept.includes(die));
    Object.assign(die.querySelector("[name=kept]") ?? {}, { checked: kept.includes(die), disabled: !rolled });
  }
  tray.classList.toggle("counting", rolled && adding);
  for (const part of all("[data-when-rolled], [data-sum]", form)) part.hidden = !rolled;
  for (const part of all("[data-until-rolled]", form)) part.hidden = rolled;
  for (const button of all("[data-go], [name=total]", form)) button.disabled = !rolled;
  form.querySelector("[value=roll]").toggleAttribute("data-suggested", !rolled);
  form.querySelector("[data-go]")?.toggleAttribute("data-suggested", rolled);
  form.querySelector("[data-count-again]")?.replaceChildren();
  if (!rolled) return;
  showSum(tray, adding);
  form.querySelector("[data-go], .totals").scrollIntoView({ block: "nearest" });
}

function keepTheBest(tray) {
  const dice = [...tray.children];
  kept = dice.every(faceOf) ? dice.sort((a, b) => faceOf(b) - faceOf(a)).slice(0, tray.dataset.keep) : [];
  draw(tray);
}

// A spare die that is tapped takes the place of the lowest, or else of the one kept longest.
function keepInstead(tray, die) {
  if (!kept.includes(die)) kept = [die, ...kept.slice(0, -1)];
  else kept = [die, ...kept.filter((other) => other !== die)];
  draw(tray);
}

function countAgain(button) {
  const words = document.querySelector("[data-count-again]");
  words.textContent = `Not ${button.value}. Good try! Count the dots again.`;
  if (speaksAlways()) say([words]);
}

// Who gives just the sum is remembered for each hero, since one child can add and another cannot.
const summers = (() => {
  try {
    return localStorage;
  } catch {
    return {};
  }
})();

function showSums() {
  const button = document.querySelector("[data-summer]");
  const summing = summers[`sums|${button?.dataset.summer}`] === "true";
  button?.setAttribute("aria-pressed", summing);
  button?.form.classList.toggle("summing", summing);
}

// A tray that outlives a redraw keeps the child's own pick.
export function setTray() {
  showSums();
  const tray = document.querySelector("[data-tray]");
  if (tray && !tray.contains(kept[0] ?? null)) keepTheBest(tray);
}

addEventListener("change", ({ target }) => {
  const tray = target.closest("[data-tray]");
  if (!tray) return;
  if (target.name === "kept") keepInstead(tray, target.closest(".one-die"));
  else keepTheBest(tray);
});

addEventListener("click", (event) => {
  const answer = event.target.closest("[name=total]");
  if (answer && Number(answer.value) !== total) {
    event.preventDefault();
    countAgain(answer);
  }
  const summer = event.target.closest("[data-summer]");
  if (summer) {
    summers[`sums|${summer.dataset.summer}`] = summer.getAttribute("aria-pressed") !== "true";
    showSums();
  }
  if (event.target.closest("[data-other-faces]")) {
    for (const face of all("[data-tray] .key :checked")) face.checked = false;
    keepTheBest(document.querySelector("[data-tray]"));
  }
});

// Digits fill the dice in order, and 0 is 10.
addEventListener("keydown", (event) => {
  const typing = event.target.matches("input:not([type=radio], [type=checkbox]), textarea, select");
  if (!/^\d$/.test(event.key) || typing || event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector("dialog[open], .summing")) return;
  const die = all("[data-tray] > *").find((one) => !faceOf(one));
  die?.querySelector(`.key [value="${Number(event.key) || 10}"]`)?.click();
  if (die) document.querySelector("[data-go]:enabled, [name=total]:enabled")?.focus();
});
