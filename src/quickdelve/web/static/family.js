// The family's table: after each redraw, set the tray, cheer the roll and read the news aloud.

import { setTray } from "./family-tray.js";
import { readNews } from "./speech.js";

const A_SITTING_LAPSES = 30 * 60 * 1000;

let drawn;
let justPlayed = false;

// Whether this tab has been away from the campaign. A reload or a look at the rules is not that.
function comesBack(campaign) {
  try {
    const last = Number(sessionStorage.getItem(`sat|${campaign}`));
    sessionStorage.setItem(`sat|${campaign}`, Date.now());
    return Date.now() - last > A_SITTING_LAPSES;
  } catch {
    return true;
  }
}

function setTable() {
  const table = document.querySelector(".tabletop");
  // Opening a sheet redraws nothing of the table.
  if (!table || table === drawn) return;
  const away = comesBack(location.pathname);
  table.querySelector("[data-recap]")?.toggleAttribute("hidden", Boolean(drawn) || !away);
  table.querySelector("[data-cheer]")?.toggleAttribute("hidden", !justPlayed);
  drawn = table;
  justPlayed = false;
  setTray();
  readNews();
}

addEventListener("submit", ({ target }) => (justPlayed = target.matches(".turn")));
document.addEventListener("quickdelve:drawn", setTable);
setTable();
