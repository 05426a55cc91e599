// Redraws the page, or a sheet over it, with what the server sent. Every page also works without it.
// After each redraw, `quickdelve:drawn` fires on the document.

import { forgetDrafts, restoreDrafts, showUpload } from "./drafts.js";
import { fieldsOf } from "./forms.js";

const root = document.documentElement;
const main = document.querySelector("main");
const sheetBody = document.querySelector("#sheet-body");
const alertBox = document.querySelector("#alert");
const announcer = document.querySelector("#announcer");
export const sheet = document.querySelector("#sheet");

let alertTimer;
let draws = 0;

export function complain(message) {
  // An open sheet covers everything that is not inside it.
  (sheet.open ? sheet : document.body).append(alertBox);
  alertBox.textContent = message;
  clearTimeout(alertTimer);
  if (message) alertTimer = setTimeout(complain, 6000 + 60 * message.length, "");
}

const ask = (address, options) => fetch(address, { ...options, headers: { "X-Quickdelve": "1" } });
const parse = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");
const sceneOf = () => main.querySelector("[data-scene]")?.dataset.scene;
const revision = () => main.querySelector("[name=revision]")?.value;
const figures = () => [...main.querySelectorAll("[data-figure]")];

export function arrange() {
  for (const box of main.querySelectorAll("[data-scroll-to-end]")) box.scrollTop = box.scrollHeight;
  for (const list of main.querySelectorAll("[data-scroll-to-current]")) {
    const current = list.querySelector("[aria-current]");
    if (current) list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  }
  document.dispatchEvent(new Event("quickdelve:drawn"));
  restoreDrafts(main);
}

const told = (parts) => [...main.querySelectorAll(parts)].map((part) => part.innerText.trim());

// What was on the screen has been heard. Only a move's results bear repeating: two may read alike.
function announce(heard, undone) {
  const news = told("[data-announce]");
  const again = heard.revision === revision() ? [] : told("[data-latest] [data-announce], .choices [data-announce]");
  const said = undone ? ["Undone", ...told(".choices [data-announce]")] : news.filter((part) => again.includes(part) || !heard.news.includes(part));
  const sentences = said.join("\n").split(/\s*\n\s*/).filter(Boolean);
  announcer.textContent = sentences.map((one) => (/[.?!…”]$/.test(one) ? one : `${one}.`)).join(" ");
}

function drawPage(page, submitter) {
  draws += 1;
  const heard = { news: told("[data-announce]"), revision: revision() };
  // Someone who tabbed to a button stays on it. After a shortcut or a click, Enter is the suggestion's.
  const focusedId = submitter?.matches(":focus-visible") && submitter.id;
  const scene = sceneOf();
  const hearts = new Map(figures().map(({ dataset }) => [dataset.figure, Number(dataset.hearts)]));
  main.replaceChildren(...page.querySelector("main").childNodes);
  document.title = page.title;
  if (scene !== sceneOf()) scrollTo(0, 0);
  else {
    for (const one of figures()) one.classList.toggle("hurt", one.dataset.hearts < hearts.get(one.dataset.figure));
    main.querySelector("[data-latest]")?.scrollIntoView({ block: "nearest" });
  }
  if (!sheet.open) {
    const same = focusedId && main.querySelector(`#${CSS.escape(focusedId)}:enabled`);
    (same || main.querySelector("[data-suggested]") || main).focus({ preventScroll: true, focusVisible: false });
  }
  announce(heard, submitter?.value === "undo");
  arrange();
}

function drawSheet(page) {
  sheetBody.replaceChildren(...page.querySelector("main").childNodes);
  sheet.ariaLabel = sheetBody.querySelector("h1")?.textContent ?? "Sheet";
  if (!sheet.open) sheet.showModal();
  sheetBody.querySelector("[autofocus]")?.focus();
  document.dispatchEvent(new Event("quickdelve:drawn"));
  restoreDrafts(sheet);
}

export async function refresh() {
  const before = draws;
  const response = await ask(location.href);
  const page = response.ok && (await parse(response));
  // A move made meanwhile has drawn something newer.
  if (page && draws === before) drawPage(page);
}

export const busy = () => "busy" in root.dataset;

async function whileBusy(work) {
  if (busy()) return;
  root.dataset.busy = "";
  let leaving = false;
  try {
    complain("");
    leaving = await work();
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    complain("Quickdelve is not answering. All that you saw is saved: start it again, then try once more.");
  } finally {
    if (!leaving) delete root.dataset.busy;
  }
}

export async function refusal(response) {
  const isJson = response.headers.get("content-type")?.includes("json");
  return isJson ? (await response.json()).error : await response.text();
}

export const openSheet = (address) =>
  whileBusy(async () => {
    const response = await ask(address);
    if (response.ok) drawSheet(await parse(response));
    else complain(await refusal(response));
  });

// A photo of a drawing joins the picture picker that it was given to.
export const upload = (input) =>
  whileBusy(async () => {
    const body = new FormData();
    body.append("file", input.files[0]);
    const response = await ask("/pictures", { method: "POST", body });
    if (!response.ok) return complain(await refusal(response));
    const { picture } = await response.json();
    const slot = input.closest("fieldset").querySelector("[data-uploaded]");
    showUpload(slot, picture);
    slot.querySelector("input").click();
  });

export const send = (form, submitter) =>
  whileBusy(async () => {
    const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
    const body = new URLSearchParams(fieldsOf(form, submitter));
    const buttons = [...main.querySelectorAll("[data-suggested]:enabled")];
    for (const button of buttons) button.disabled = true;
    try {
      return await receive(await ask(address, { method: "POST", body }), form, submitter);
    } finally {
      for (const button of buttons) button.disabled = false;
    }
  });

async function receive(response, form, submitter) {
  if (!response.ok) {
    const message = await refusal(response);
    if (response.status === 409) await catchUp(form);
    complain(message);
    return false;
  }
  forgetDrafts(form);
  if (response.redirected) location.assign(response.url);
  else if (response.status === 204) {
    sheet.close();
    await refresh();
    announcer.textContent ||= "Saved.";
    complain(response.headers.get("X-Quickdelve-Notice") ?? "");
  } else if (sheet.contains(form)) drawSheet(await parse(response));
  else drawPage(await parse(response), submitter);
  return response.redirected;
}

// Show the game as it now stands. What was typed into a sheet stays, ready to be sent again.
async function catchUp(form) {
  await refresh();
  if (!revision() || !sheet.contains(form)) return;
  for (const field of sheet.querySelectorAll("[name=revision]")) field.value = revision();
}

alertBox.addEventListener("click", () => complain(""));
addEventListener("pageshow", () => delete root.dataset.busy);
