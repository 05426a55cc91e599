// Shows the answer as adventures are played: a rough one first, and then better ones.

import { showNews, watchRun } from "./lab-watch.js";
import { complain, refusal } from "./page.js";

async function redraw() {
  const reply = await fetch(location.href).catch(() => complain("Quickdelve is not answering. Start it again, then reload this page."));
  if (!reply) return;
  if (reply.status >= 500) return complain(await refusal(reply));
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("#findings");
  showNews(document.querySelector("#findings"), fresh);
  document.querySelector("#announcer").textContent = document.querySelector("[data-answer]")?.textContent ?? "";
  watchRun(redraw);
}

watchRun(redraw);
