// Nobody scrolls a television, so long words shrink until they fit, and the heroes' pages take turns.

const SMALLEST = 0.55;
const TIME_TO_READ_A_PAGE = 30_000;

let turns = 0;

function fit(card) {
  for (let size = 1; size >= SMALLEST; size -= 0.05) {
    card.style.setProperty("--fit", size);
    if (card.scrollHeight <= card.clientHeight) return;
  }
}

function draw() {
  const pages = document.querySelectorAll("[data-pages] > *");
  if (!pages.length) turns = 0;
  pages.forEach((page, place) => (page.hidden = place !== turns % pages.length));
  document.querySelectorAll("[data-fit]").forEach(fit);
}

function turnThePage() {
  if (!document.querySelector("[data-pages]")) return;
  turns += 1;
  draw();
}

// Once somebody turns a page by hand, the pace is theirs.
const byItself = setInterval(turnThePage, TIME_TO_READ_A_PAGE);
function byHand({ target }) {
  if (!document.querySelector("[data-pages]") || target.closest("button")) return;
  clearInterval(byItself);
  turnThePage();
}

addEventListener("click", byHand);
addEventListener("keydown", (event) => ["Enter", " ", "ArrowRight"].includes(event.key) && byHand(event));
document.addEventListener("quickdelve:drawn", draw);
addEventListener("resize", draw);
document.fonts.addEventListener("loadingdone", draw);
draw();
