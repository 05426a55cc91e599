// The homebrew forms: steppers, the picture picker, lists that grow in place, and a monster's odds
// as it is typed. The forms also work without any of this.

import { fieldsOf } from "./forms.js";
import { showNews, watchRun } from "./lab-watch.js";
import { complain, refusal } from "./page.js";

const root = document.documentElement;
const form = document.querySelector("[data-guarded]");
const gallery = document.querySelector("#gallery");
const PAUSE = 200;
const AWAY = "Quickdelve is not answering. Start it again; what you typed is still here.";

let changed = form?.dataset.guarded === "changed";
let pickingFor;
const answered = new WeakSet();
const filledIn = new WeakMap();

const pictureUrl = (picture) => `/pictures/${encodeURIComponent(picture)}`;

/** Runs `work` once typing pauses, and `show`s only the newest answer. */
function latest(work, show) {
  let timer;
  let asked = 0;
  return () => {
    const turn = ++asked;
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const answer = await work();
      if (answer && turn === asked) show(answer);
    }, PAUSE);
  };
}

/** The response, or nothing once the refusal has been shown. */
async function ask(address, body) {
  const options = { method: body ? "POST" : "GET", body, headers: { "X-Quickdelve": "1" } };
  const response = await fetch(address, options).catch(() => complain(AWAY));
  if (!response || response.ok) return response;
  complain(await refusal(response));
}

async function whileBusy(work) {
  if ("busy" in root.dataset) return;
  root.dataset.busy = "";
  try {
    await work();
  } finally {
    delete root.dataset.busy;
  }
}

const tryOut = latest(
  async () => (await ask(form.dataset.trial, new FormData(form)))?.text(),
  (html) => {
    const verdict = document.querySelector("#verdict");
    verdict.innerHTML = html;
    verdict.ariaBusy = null;
    echo.textContent = [...verdict.querySelectorAll("p:not(.hint, .notice)")].map((line) => line.textContent).join(". ");
  },
);

const echo = document.querySelector(".echo");
if (echo) new IntersectionObserver((seen) => (echo.hidden = seen.at(-1).isIntersecting)).observe(document.querySelector(".bench > aside"));

/** The lab takes up the fight that is shown here. */
function aimAtTheLab() {
  const link = document.querySelector("#to-the-lab");
  if (!link) return;
  const asked = new URLSearchParams(link.search);
  asked.set("count", form.elements["@count"].value);
  asked.set("campaign", form.elements["@party"].value);
  link.search = asked;
}

// It takes minutes of every core, so it waits for its button. From then on it follows each change.
const standing = document.querySelector("#standing");
let ranking = false;
const rank = latest(
  async () => {
    const fields = new FormData(form);
    fields.delete("_ticket"); // Or asking again would count as a second click, and get the old answer.
    if (!ranking) fields.set("@do", "stop");
    return (await ask(standing.dataset.address, fields))?.text();
  },
  (html) => {
    showNews(standing, new DOMParser().parseFromString(html, "text/html").body);
    if (standing.querySelector("[data-stopped]")) ranking = false;
    watchRun(rank);
  },
);
standing?.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-rank], [data-stop]")) return;
  ranking = target.closest("[data-rank]") !== null;
  rank();
});

function tryAgain() {
  document.querySelector("#verdict").ariaBusy = "true";
  tryOut();
}

function noteChange() {
  changed = true;
  if (ranking) rank();
  else standing?.querySelector("[data-found]")?.replaceChildren();
  form.querySelector("[data-until-changed]")?.remove();
  if (form.dataset.trial) tryAgain();
}

function enhance() {
  for (const button of form.querySelectorAll("[data-step], [data-pick]")) button.hidden = false;
  for (const typed of form.querySelectorAll("[data-picker] input:not([type=file])")) typed.hidden = true;
}

const redraw = (submitter) =>
  whileBusy(async () => {
    const response = await ask(form.getAttribute("action"), fieldsOf(form, submitter));
    if (!response) return;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.querySelector("#questions");
    for (const fold of form.querySelectorAll("details[open][id]")) page.getElementById(fold.id)?.setAttribute("open", "");
    document.querySelector("#questions").replaceWith(fresh);
    enhance();
    noteChange();
    const place = fresh.querySelector(`[data-place="${CSS.escape(fresh.dataset.look)}"]`);
    (place?.querySelector("select, textarea, input[id]:not([hidden])") ?? place?.querySelector("button"))?.focus();
  });

/** Back from the fight then leads to the saved monster, and not to a form that would add another. */
async function fight(button) {
  const options = { method: "POST", body: fieldsOf(form, button), headers: { "X-Quickdelve": "1" } };
  const onward = await fetch(form.getAttribute("action"), options).then((reply) => reply.json()).catch(() => ({}));
  if (onward.fight) {
    history.replaceState(null, "", onward.saved);
    return location.assign(onward.fight);
  }
  // The page that a plain post brings will say what is wrong.
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name: button.name, value: button.value }));
  form.submit();
}

function setPicture(picker, picture) {
  picker.querySelector("input:not([type=file])").value = picture;
  picker.querySelector(".portrait").src = pictureUrl(picture);
  noteChange();
}

const upload = (input) =>
  whileBusy(async () => {
    const body = new FormData();
    body.append("file", input.files[0]);
    input.value = "";
    const response = await ask("/pictures", body);
    if (response) setPicture(input.closest("[data-picker]"), (await response.json()).picture);
  });

function pictureButton(picture) {
  const button = Object.assign(document.createElement("button"), { value: picture });
  const alt = picture.replace("drawn:", "").replaceAll("-", " ");
  button.append(Object.assign(new Image(), { loading: "lazy", src: pictureUrl(picture), alt }));
  return button;
}

const findPictures = latest(
  async () => {
    const search = encodeURIComponent(gallery.querySelector("input").value);
    return (await ask(`/homebrew/pictures?search=${search}`))?.json();
  },
  (found) => {
    const shown = found.length ? found.map(pictureButton) : ["Nothing by that name."];
    gallery.querySelector(".gallery").replaceChildren(...shown);
  },
);

/** Fills in what an effect's change needs, and takes back what its last one did. */
function fillIn(change) {
  for (const [field, before] of filledIn.get(change) ?? []) if (!answered.has(field)) field.value = before;
  const needs = [...new URLSearchParams(change.selectedOptions[0].dataset.goesWith)]
    .map(([key, value]) => [form.elements[change.name.replace(/change$/, key)], value])
    .filter(([field]) => field && !answered.has(field));
  filledIn.set(change, needs.map(([field]) => [field, field.value]));
  for (const [field, value] of needs) field.value = value;
}

form?.addEventListener("input", ({ target }) => {
  answered.add(target);
  if (target.matches("select[name$='.change']")) fillIn(target);
  if (target.matches("[type=file]")) return target.files.length && upload(target);
  if (target.matches("select[data-redraws]")) return redraw();
  if (!target.matches(".versus select")) return noteChange();
  aimAtTheLab();
  tryAgain();
});

form?.addEventListener("click", ({ target }) => {
  const step = target.closest("[data-step]");
  if (step) {
    step.parentElement.querySelector("input").stepUp(Number(step.dataset.step));
    noteChange();
  } else if (target.closest("[data-pick]")) {
    pickingFor = target.closest("[data-picker]");
    gallery.returnValue = "";
    gallery.showModal();
    findPictures();
  }
});

form?.addEventListener("submit", (event) => {
  if ("busy" in root.dataset) return event.preventDefault();
  if (event.submitter?.matches("[data-redraws]")) {
    event.preventDefault();
    redraw(event.submitter);
  } else {
    changed = false;
    root.dataset.busy = "";
    if (event.submitter?.value !== "fight") return;
    event.preventDefault();
    fight(event.submitter);
  }
});

gallery?.addEventListener("input", findPictures);
gallery?.addEventListener("close", () => gallery.returnValue && setPicture(pickingFor, gallery.returnValue));
gallery?.addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches("input") && event.preventDefault());
addEventListener("beforeunload", (event) => changed && event.preventDefault());

if (form) {
  enhance();
  form.querySelector("[aria-invalid]:not([hidden])")?.focus();
}
