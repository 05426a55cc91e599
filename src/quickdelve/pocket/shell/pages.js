// Shows the app's pages in a frame. A frame never leaves its page: each attempt comes here, and the
// next page gets a frame of its own. So the shell alone writes the history, and Back is simple.

import { ask } from "./app.js";
import { noteFile, notePage, notePlay } from "./keeping.js";
import { site } from "./site.js";
import { progress, tell } from "./status.js";

const SLOW = 400;
const MOST_REDIRECTS = 10;

let frame;
let coming;
let visits = 0;
let fileAddress;

export const addressShown = () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/");
const hashOf = (address) => (address === "/" ? site.home : `${site.home}#${address}`);

async function followed(request) {
  for (let hops = 0; ; hops++) {
    const [address, fragment] = request.address.split("#");
    const answer = await ask({ ...request, address });
    if (!answer.headers.location || hops > MOST_REDIRECTS) return { answer, address, fragment };
    const onward = new URL(answer.headers.location, location.origin + site.root + address);
    request = { address: onward.pathname.slice(site.root.length) + onward.search + onward.hash };
  }
}

function handOver({ headers, body }, address) {
  const [, encoded, plain] = headers["content-disposition"]?.match(/filename(?:\*=UTF-8''([^;]+)|="([^"]+))/i) ?? [];
  const name = encoded ? decodeURIComponent(encoded) : (plain ?? address.split("?")[0].split("/").pop());
  URL.revokeObjectURL(fileAddress);
  fileAddress = URL.createObjectURL(new Blob([body], { type: headers["content-type"] }));
  Object.assign(document.createElement("a"), { href: fileAddress, download: name }).click();
  // A browser may refuse a download that comes long after the tap.
  tell(`“${name}” is ready, and should be in your downloads.`, { textContent: "Save it again", href: fileAddress, download: name });
  noteFile(address);
}

function show(answer, address, fragment, scroll) {
  coming?.frame.remove();
  const next = Object.assign(document.createElement("iframe"), { title: "Quickdelve", className: "coming" });
  next.src = site.root + address + (fragment ? `#${fragment}` : "");
  return new Promise((resolve) => {
    coming = { frame: next, address: new URL(next.src).href.split("#")[0], answer };
    // page.js sends this.
    next.addEventListener("drawn", () => {
      for (const old of [frame, document.querySelector("#first-screen")]) old?.remove();
      [frame, coming] = [next, undefined];
      frame.className = "";
      frame.contentWindow.focus();
      if (scroll) frame.contentWindow.scrollTo(0, scroll);
      notePage(frame.contentDocument);
      resolve(frame.contentDocument);
    });
    document.body.prepend(next);
  });
}

// Resolves to the page's document, unless the answer was no page or another visit overtook it.
export async function visit(request, { fromHistory = false } = {}) {
  const mine = ++visits;
  const isPrint = request.address.startsWith("/print/");
  const timer = setTimeout(progress, SLOW, mine, isPrint ? "Setting the pages. You can play meanwhile." : "One moment…");
  const { answer, address, fragment } = await followed(request);
  clearTimeout(timer);
  progress(mine, false);
  if (request.method === "POST") notePlay();

  const isPage = answer.headers["content-type"]?.includes("html") && !answer.headers["content-disposition"];
  if (!isPage) {
    if (answer.status === 200) handOver(answer, address);
    else if (answer.status !== 204) tell(answer.failed ? answer.body : new TextDecoder().decode(answer.body));
    frame?.contentWindow.dispatchEvent(new Event("pageshow"));
    return undefined;
  }
  if (mine !== visits) {
    if (isPrint) tell("Your print needs a look first.", { textContent: "See why", href: hashOf(address) });
    return undefined;
  }
  // A form's own answer, such as a refusal, has no address that could be opened again.
  const isLinkable = request.method !== "POST" || address !== request.address;
  const whole = isLinkable ? address + (fragment ? `#${fragment}` : "") : addressShown();
  const scroll = fromHistory && history.state?.scroll;
  if (fromHistory || (isLinkable && whole === addressShown())) history.replaceState(history.state, "", hashOf(whole));
  else {
    history.replaceState({ scroll: frame?.contentWindow.scrollY }, "");
    history.pushState(null, "", hashOf(whole));
  }
  if (frame) tell();
  return show(answer, address, fragment, scroll);
}

// A new frame's first request is for the page that was fetched for it.
export function awaitedPage({ address }) {
  if (coming?.address !== location.origin + site.root + address) return undefined;
  coming.address = undefined;
  return coming.answer;
}
