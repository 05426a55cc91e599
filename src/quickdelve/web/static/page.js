// Redraws the page, or a sheet over it, with what the server sent. Every page also works without it.
// After each redraw, `quickdelve:drawn` fires on the document.

import { forgetDrafts, restoreDrafts } from "./drafts.js";

const root = document.documentElement;
const main = document.querySelector("main");
const sheetBody = document.querySelector("#sheet-body");
const alertBox = document.querySelector("#alert");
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
const figures = () => [...main.querySelectorAll("[data-figure]")];

export function arrange() {
  restoreDrafts(main);
  for (const box of main.querySelectorAll("[data-scroll-to-end]")) box.scrollTop = box.scrollHeight;
  document.dispatchEvent(new Event("quickdelve:drawn"));
}

function drawPage(page, focusedId) {
  draws += 1;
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
  const news = [...main.querySelectorAll("[data-announce]")].map((part) => part.innerText);
  document.querySelector("#announcer").textContent = news.join(" ");
  arrange();
}

function drawSheet(page) {
  sheetBody.replaceChildren(...page.querySelector("main").childNodes);
  sheet.ariaLabel = sheetBody.querySelector("h1")?.textContent ?? "Sheet";
  restoreDrafts(sheet);
  if (!sheet.open) sheet.showModal();
  sheetBody.querySelector("[autofocus]")?.focus();
  document.dispatchEvent(new Event("quickdelve:drawn"));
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

async function refusal(response) {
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
    slot.hidden = false;
    slot.querySelector("img").src = `/pictures/${picture}`;
    Object.assign(slot.querySelector("input"), { value: picture }).click();
  });

export const send = (form, submitter) =>
  whileBusy(async () => {
    const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
    const body = new URLSearchParams(new FormData(form, submitter));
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
  } else if (sheet.contains(form)) drawSheet(await parse(response));
  else drawPage(await parse(response), submitter?.id);
  return response.redirected;
}

// Show the game as it now stands. What was typed into a sheet stays, ready to be sent again.
async function catchUp(form) {
  await refresh();
  const current = main.querySelector("[name=revision]");
  if (current && sheet.contains(form)) form.elements.revision.value = current.value;
}

alertBox.addEventListener("click", () => complain(""));
addEventListener("pageshow", () => delete root.dataset.busy);
