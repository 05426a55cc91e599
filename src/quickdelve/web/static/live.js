// Keeps a play screen level with the game, whichever screen or terminal moves it.

import { isChanged } from "./drafts.js";
import { follow } from "./live-stream.js";
import { arrange, busy, refresh, sheet } from "./page.js";

// A request that was out when the phone fell asleep may never be answered.
const PATIENCE = 10_000;
const TROUBLES = {
  lost: "Out of touch with Quickdelve. Trying again…",
  gone: "This campaign has been deleted. It can be restored from the list of campaigns.",
  locked: "Sharing is on, and this browser has no key. Reload to see how to get one.",
};

const main = document.querySelector("main");
const all = (selector, within = main) => [...within.querySelectorAll(selector)];
const isGuest = Boolean(main.querySelector("[data-guest]"));
const banner = Object.assign(document.createElement("p"), { id: "trouble" });
banner.setAttribute("role", "status");

let news;
let heeded;
let catchingUp = false;

const changesIn = (page) => Number(page.querySelector("[data-changes]")?.dataset.changes);
const revisionIn = (page) =>
  Number(page.querySelector("[name=revision]")?.value ?? page.querySelector("[data-revision]")?.dataset.revision);
const heldHasChanged = (part) => part && part.dataset.held !== Object.keys(news.held).sort().join(" ");

// A restored backup has fewer changes, but a higher revision.
const isBehind = () =>
  news.changes > changesIn(main) || news.revision > revisionIn(main) || heldHasChanged(main.querySelector("[data-held]"));

async function fetchMain(address) {
  const reply = await fetch(address);
  return reply.ok ? new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("main") : undefined;
}

const isBeingTyped = (field) => field === document.activeElement && !field.matches("select, [type=radio], [type=checkbox]");

const isInUse = () =>
  all("input, select, textarea").some((field) => isChanged(field) || isBeingTyped(field)) || all("dialog[open], details[open]").some((one) => one.offsetWidth);

// Redraws all but the forms. They are never moved, so they keep their taps, text, focus and keyboard.
function drawAroundForms(old, fresh) {
  const kind = (node) => `${node.nodeName} ${node.classList?.[0]}`;
  const keepers = [...old.children].filter((child) => child.matches("form") || child.querySelector("form"));
  for (const node of [...old.childNodes]) if (!keepers.includes(node)) node.remove();
  let last;
  for (const node of [...fresh.childNodes]) {
    const place = keepers.findIndex((keeper) => kind(keeper) === kind(node));
    const [kept] = place < 0 ? [] : keepers.splice(place, 1);
    if (!kept) last ? last.after(node) : old.prepend(node);
    else if (!kept.matches("form")) drawAroundForms(kept, node);
    last = kept ?? node;
  }
  for (const gone of keepers) gone.remove();
  Object.assign(old.dataset, fresh.dataset);
}

// The position has not changed, so there is nothing to scroll to or announce.
function drawQuietly(fresh) {
  if (isInUse()) drawAroundForms(main, fresh);
  else {
    const hadFocus = main.contains(document.activeElement);
    main.replaceChildren(...fresh.childNodes);
    if (hadFocus) main.focus({ preventScroll: true });
  }
  arrange();
}

async function redraw() {
  if (news.revision !== revisionIn(main)) return refresh();
  const fresh = await fetchMain(location.href);
  if (!fresh || busy() || !isBehind()) return;
  if (revisionIn(fresh) === revisionIn(main)) drawQuietly(fresh);
  else await refresh();
}

async function redrawSeats() {
  const seats = sheet.open && sheet.querySelector("[data-held]");
  if (!heldHasChanged(seats)) return;
  const fresh = (await fetchMain(seats.dataset.from))?.querySelector("[data-held]");
  if (fresh) seats.replaceWith(fresh);
}

// It waits for this screen's own move to be drawn, after which there is seldom anything to do.
async function catchUp() {
  if (catchingUp || busy() || news === heeded) return;
  catchingUp = true;
  const heard = news;
  try {
    const tooLong = new Promise((resolve) => setTimeout(resolve, PATIENCE));
    await Promise.race([Promise.all([isBehind() && redraw(), redrawSeats()]), tooLong]);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error; // The server has gone, and the stream will tell of its return.
  } finally {
    catchingUp = false;
  }
  if (!busy()) heeded = heard;
  catchUp();
}

function markSeats() {
  if (isGuest || !news) return;
  document.documentElement.toggleAttribute("data-shared", news.shared);
  for (const hero of all("[data-figure]")) {
    const device = news.held[hero.dataset.figure];
    if (device) hero.dataset.heldOn = device;
    else delete hero.dataset.heldOn;
  }
}

function hear(latest) {
  if (latest.gone) return showTrouble("gone");
  news = latest;
  markSeats();
  catchUp();
}

function showTrouble(trouble) {
  if (["locked", "gone"].includes(trouble) && isGuest) location.reload();
  else banner.textContent = TROUBLES[trouble] ?? "";
}

const table = location.pathname.match(/^\/(?:campaigns|table)\/(\d+)/)?.[1];
if (table && main.querySelector("[data-changes]")) {
  document.body.append(banner);
  document.addEventListener("quickdelve:drawn", markSeats);
  new MutationObserver(catchUp).observe(document.documentElement, { attributeFilter: ["data-busy"] });
  follow(`/table/${table}/live`, hear, showTrouble);
}
