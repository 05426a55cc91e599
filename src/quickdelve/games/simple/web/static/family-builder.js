// The hero builder: a tap on a class gives its ready-made hero, and one hero is shown at a time.

import { lookChosen, proposeLook, showLook } from "./looks.js";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const part = (hero, name) => hero.querySelector(`[data-part=${name}]`);
const picked = (hero, name) => part(hero, name).querySelector(":checked");

function check(hero, name, value) {
  for (const radio of all("[type=radio]", part(hero, name))) radio.checked = radio.value === value;
}

function namesBesides(hero) {
  const others = all("[data-hero]", hero.closest("form")).filter((one) => one !== hero && picked(one, "class"));
  return [...others.map((one) => part(one, "name").value), ...JSON.parse(hero.closest("form").dataset.taken ?? "[]")];
}

// The class's picture, in a look that nobody else has. A look that is there already stays.
function dress(hero) {
  const [picker, form] = [hero.querySelector("[data-looks]"), hero.closest("form")];
  picker.dataset.usual = picked(hero, "class").dataset.picture;
  if (lookChosen(picker)) return showLook(picker);
  proposeLook(picker, [...all("[data-looks]", form).map(lookChosen), ...JSON.parse(form.dataset.faces ?? "[]")]);
}

// A name that a child typed stays. A ready-made one that is taken is left for the app to invent.
function readyMade(hero) {
  const { value, dataset } = picked(hero, "class");
  for (const powers of all("[data-class]", hero)) powers.hidden = powers.dataset.class !== value;
  dress(hero);
  check(hero, "race", dataset.race);
  check(hero, "power", dataset.power);
  const name = part(hero, "name");
  if (name.value && name.value !== name.dataset.given) return;
  name.value = name.dataset.given = namesBesides(hero).includes(dataset.name) ? "" : dataset.name;
  check(hero, "pronoun", dataset.pronoun);
  delete hero.dataset.called;
}

const slots = all("[data-slot]");
const filled = () => slots.filter((slot) => picked(slot, "class"));
const openSlot = () => slots.find((slot) => !slot.hidden);
const after = (slot) => filled().find((one) => slots.indexOf(one) > slots.indexOf(slot));

function show(open) {
  for (const slot of slots) {
    const calling = picked(slot, "class")?.closest("label");
    const seat = document.querySelector(`[data-seat="${slot.dataset.slot}"]`);
    slot.hidden = slot !== open;
    seat.hidden = !calling;
    if (!calling) continue;
    seat.setAttribute("aria-pressed", slot === open);
    seat.querySelector("img").src = slot.querySelector(".mirror img").src;
    seat.querySelector("span").textContent = part(slot, "name").value || calling.querySelector("b").textContent;
  }
  document.querySelector("[data-add-hero]").hidden = filled().length === slots.length;
  open.querySelector("[data-remove-hero]").disabled = filled().length === 1;
  // A child taps the red button, so it must not set off while a brother or sister is still waiting.
  const [next, waiting] = [document.querySelector("[data-next-hero]"), Boolean(after(open))];
  next.firstChild.textContent = waiting ? "Next hero" : "Where to?";
  next.classList.toggle("primary", waiting);
  document.querySelector("[data-set-off]").classList.toggle("primary", !waiting);
}

function addHero() {
  const slot = slots.find((one) => !picked(one, "class"));
  const played = filled().map((one) => picked(one, "class").value);
  const classes = all("[type=radio]", part(slot, "class"));
  (classes.find((radio) => !played.includes(radio.value)) ?? classes[0]).click();
}

function removeHero(slot) {
  check(slot, "class", null);
  check(slot, "picture", "");
  part(slot, "name").value = "";
  turnTo(after(slot) ?? filled().at(-1));
}

function turnTo(slot) {
  show(slot);
  document.querySelector(`[data-seat="${slot.dataset.slot}"]`).focus();
}

function moveOn(slot) {
  if (after(slot)) return turnTo(after(slot));
  const whereTo = document.querySelector("[data-after-heroes]");
  whereTo.focus();
  whereTo.scrollIntoView();
}

// A written adventure has its own level and rooms, and a short one its own rooms.
function showSize() {
  for (const list of all(".adventures")) {
    const kind = list.querySelector("[name=adventure]:checked")?.value;
    const asked = { level: ["generated", "short"].includes(kind), rooms: kind === "generated" };
    for (const [name, on] of Object.entries(asked)) {
      const field = list.querySelector(`[name=${name}]`);
      field.disabled = field.closest("label").hidden = !on;
    }
  }
}

function prepare() {
  showSize();
  for (const hero of all("[data-hero]:not([data-ready])")) {
    hero.dataset.ready = "";
    if (picked(hero, "class")) readyMade(hero);
  }
}

addEventListener("input", ({ target }) => {
  showSize();
  if (target.closest("[data-part=class]")) readyMade(target.closest("[data-hero]"));
  if (target.closest("[data-slot]")) show(target.closest("[data-slot]"));
});

addEventListener("click", ({ target }) => {
  const seat = target.closest("[data-seat]");
  if (seat) show(slots[seat.dataset.seat]);
  if (target.closest("[data-add-hero]")) addHero();
  if (target.closest("[data-remove-hero]")) removeHero(target.closest("[data-slot]"));
  if (target.closest("[data-next-hero]")) moveOn(openSlot());
  if (target.closest("[data-part=pronoun] input")) target.closest("[data-hero]").dataset.called = "";
});

// "She" came with the name Hilda, and may be wrong for the one that is typed over it.
addEventListener("beforeinput", ({ target }) => {
  const hero = target.matches("[data-part=name]") && target.closest("[data-hero]");
  if (hero && target.value === target.dataset.given && !("called" in hero.dataset)) check(hero, "pronoun", "they");
});

// A child picks an adventure by its picture, and would be wiped out in most of them at level 1.
addEventListener("submit", ({ target }) => {
  const level = target.querySelector("[name=adventure]:checked")?.dataset.level ?? "";
  for (const field of all("[data-starting-level]", target)) field.value = level;
}, true);

// Enter after a name goes on to the next hero, and not off on the adventure.
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("[data-slot] input")) return;
  event.preventDefault();
  moveOn(event.target.closest("[data-slot]"));
});

document.addEventListener("quickdelve:drawn", prepare);
prepare();
if (slots.length) {
  for (const scripted of all("[data-seats], [data-scripted]")) scripted.hidden = false;
  show(filled()[0]);
}
