// The one page that stays: it holds the saves for this tab, runs Python, and shows the app in a frame.

import { ask, close, isWorking, start } from "./app.js";
import { notePlay } from "./keeping.js";
import { addressShown, awaitedPage, visit } from "./pages.js";
import { site } from "./site.js";
import { halt, progress } from "./status.js";

const { dataset } = document.documentElement;
const { serviceWorker } = navigator;
// After a reload, the old page may hold the lock for a moment more.
const LOCK_PATIENCE = 1500;
const LOCK = `quickdelve ${site.home}`;

let owns = false;
let registration;

const once = (target, name) => new Promise((resolve) => target.addEventListener(name, resolve, { once: true }));

// Resolves once this tab is the one that plays.
async function takeTheSaves() {
  const hold = (options) =>
    new Promise((resolve) => {
      const held = (lock) => (lock ? new Promise(() => resolve(true)) : resolve(false));
      navigator.locks.request(LOCK, options, held).catch(() => (owns ? giveWay() : resolve(false)));
    });
  const takingBack = sessionStorage.getItem(LOCK);
  sessionStorage.removeItem(LOCK);
  const ifFree = () => hold({ ifAvailable: true });
  const soon = () => new Promise((resolve) => setTimeout(resolve, LOCK_PATIENCE));
  if (takingBack || !((await ifFree()) || (await soon().then(ifFree)))) {
    if (!takingBack) await halt("Open in another tab", "Quickdelve plays in one tab at a time. Every move made there is saved.", "Play here instead");
    await hold({ steal: true });
  }
  owns = true;
}

async function giveWay() {
  owns = false;
  close();
  await halt("Moved to another tab", "Quickdelve is now open in another tab. Every move made here is saved.", "Play here again");
  sessionStorage.setItem(LOCK, "1");
  location.reload();
}

async function register() {
  // Offline, registering may fail, and there is no need to.
  const known = serviceWorker.controller && (await serviceWorker.getRegistration(site.home));
  const found = known?.scope === location.origin + site.home ? known : await serviceWorker.register(`${site.home}service-worker.js`);
  for (let worker; !found.active; await once(worker, "statechange")) {
    worker = found.installing ?? found.waiting;
    if (!worker) throw new Error("Its files could not be fetched. Check the connection.");
  }
  while (serviceWorker.controller?.scriptURL !== found.active.scriptURL) {
    const changed = once(serviceWorker, "controllerchange");
    found.active.postMessage("claim");
    await changed;
  }
  return found;
}

const lookForUpdate = () => document.hidden || registration?.update().catch(() => {});

// Call it only when nothing is under way. If an update has been fetched, it never resolves.
async function updateIfReady(address) {
  const { waiting } = registration;
  if (!waiting || isWorking() || dataset.tapped) return;
  waiting.postMessage("update");
  await once(serviceWorker, "controllerchange");
  if (address) history.pushState(null, "", address);
  location.reload();
  await new Promise(() => {});
}

async function answer(request) {
  if (!request.navigates) {
    if (request.method === "POST") notePlay();
    return ask(request);
  }
  const page = awaitedPage(request);
  if (page) return page;
  const goesHome = request.method === "GET" && request.address === "/";
  if (goesHome) lookForUpdate();
  Promise.resolve(goesHome && updateIfReady(site.home)).then(() => visit(request));
  return { status: 204, headers: {} };
}

async function open() {
  if (!isSecureContext) throw new Error("It must be opened at an address that begins with https.");
  if (!serviceWorker || !navigator.locks || !window.DecompressionStream || !window.OffscreenCanvas) {
    throw new Error("This browser is too old for it, or this is a private window. Update it, or try an ordinary window.");
  }
  serviceWorker.onmessage = async ({ data, ports: [port] }) => port.postMessage(owns ? await answer(data) : null);
  progress("start", "Lighting the torches…");
  [registration] = await Promise.all([register(), takeTheSaves()]);
  await updateIfReady();
  await start();

  // The first screen's links only change the address, and its buttons leave word of a tap.
  let address;
  let page;
  while (address !== addressShown()) {
    address = addressShown();
    page = await visit({ address }, { fromHistory: true });
    if (page) break;
    history.replaceState(null, "", site.home);
  }
  progress("start", false);
  addEventListener("popstate", () => visit({ address: addressShown() }, { fromHistory: true }));
  document.addEventListener("visibilitychange", lookForUpdate);
  page?.querySelector(`[data-play-now="${dataset.tapped}"]`)?.click();
  delete dataset.tapped;
  dataset.ready = "";
  performance.mark("ready");
  // Python loads its other pages at the first request for one. Better now than after a tap.
  ask({ address: "/campaigns" });
  lookForUpdate();
}

addEventListener("storage", ({ key, newValue }) => key === "theme" && (dataset.theme = newValue));
open().catch(async (error) => {
  if (document.querySelector("#halt").open) return;
  console.warn(error);
  progress("start", false);
  await halt("Quickdelve could not start", error.message.trim().split("\n").pop(), "Try again");
  location.reload();
});
