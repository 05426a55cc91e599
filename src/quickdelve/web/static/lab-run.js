// Moves the bar while adventures are played, and puts the answer in its place.

import { complain } from "./page.js";

const POLL = 500;

async function look() {
  const findings = document.querySelector("#findings[data-running]");
  if (!findings) return;
  const reply = await fetch(location.href).catch(() => complain("Quickdelve is not answering. Start it again, then reload this page."));
  if (!reply) return;
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("#findings");
  // While the run goes on only its bar moves, so that Stop stays under the pointer.
  if (fresh.matches("[data-running]")) findings.querySelector("progress").replaceWith(fresh.querySelector("progress"));
  else findings.replaceWith(fresh);
  document.querySelector("#announcer").textContent = document.querySelector("[data-answer]")?.textContent ?? "";
  setTimeout(look, POLL);
}

setTimeout(look, POLL);
