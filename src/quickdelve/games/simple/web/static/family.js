// The family's table: after each redraw, set the tray, cheer the roll, make its sounds and read the news aloud.

import { play, showMute } from "./family-sounds.js";
import { setTray } from "./family-tray.js";
import { readNews } from "./speech.js";

const A_SITTING_LAPSES = 30 * 60 * 1000;

// The revisions that were last drawn, and that the recap was shown at.
let drawn, welcomedAt;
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

// A sheet, a setting or another device can redraw the table when no move was made.
function setTable() {
  document.querySelector("#sheet").classList.toggle("roomy", Boolean(document.querySelector("#sheet .roomy")));
  const table = document.querySelector("[data-revision]");
  if (!table) return;
  const { revision } = table.dataset;
  if (comesBack(location.pathname) && drawn === undefined) welcomedAt = revision;
  const recap = table.querySelector("[data-recap]");
  if (recap && revision === welcomedAt) recap.hidden = recap.parentElement.hidden = false;
  setTray();
  showMute();
  if (revision === drawn) return;
  // A phone keeps quiet but for its own moves, or every phone at the table would join in.
  const onShow = justPlayed || (drawn !== undefined && table.matches(".big-screen"));
  table.querySelector("[data-cheer]")?.toggleAttribute("hidden", !onShow);
  if (onShow) play(JSON.parse(table.querySelector("[data-sounds]").dataset.sounds));
  // On a phone, the result and the next turn are at the top.
  if (drawn !== undefined) scrollTo(0, 0);
  // A child with their own phone hears the story from the table, and must see that it is their go.
  document.querySelector(".my-turn > .turn")?.scrollIntoView({ block: "nearest" });
  drawn = revision;
  justPlayed = false;
  readNews();
}

addEventListener("submit", ({ target }) => (justPlayed = target.matches(".turn")));
document.addEventListener("quickdelve:drawn", setTable);
setTable();

// A long list opens over the table, and a tap beside it closes it.
addEventListener("click", ({ target }) => {
  document.getElementById(target.closest("[data-opens]")?.dataset.opens)?.showModal();
  if (target.closest("[data-closes]") || target.matches("dialog.whom")) target.closest("dialog").close();
});
