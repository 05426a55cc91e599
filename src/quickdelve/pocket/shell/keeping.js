// A browser may clear a site's storage. This asks it not to, and asks people to keep a file.

import { remembered } from "./site.js";

const WEEK = 7 * 24 * 3600 * 1000;
const isInstalled = matchMedia("(display-mode: standalone)").matches || navigator.standalone;

let offer;
let page;
let askedToPersist = false;

function showNotices() {
  const show = (name, wanted) => {
    for (const notice of page?.querySelectorAll(`[data-keeping="${name}"]`) ?? []) notice.hidden = !wanted;
  };
  const { filed, played } = remembered;
  show("install", !isInstalled);
  show("install-button", offer);
  show("install-by-hand", !offer);
  show("file", !filed || (played > filed && Date.now() - filed > WEEK));
}

export function notePage(shown) {
  page = shown;
  page.querySelector('[data-keeping="install-button"]')?.addEventListener("click", () => offer.prompt());
  showNotices();
}

export function notePlay() {
  remembered.played = Date.now();
  if (!askedToPersist) navigator.storage?.persist?.();
  askedToPersist = true;
}

export function noteFile(address) {
  if (address.startsWith("/backups")) remembered.filed = Date.now();
  showNotices();
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event;
  showNotices();
});
