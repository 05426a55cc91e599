// Nobody scrolls a television, so long words shrink until they fit.

const SMALLEST = 0.55;

function fit() {
  const card = document.querySelector(".here");
  for (let size = 1; size >= SMALLEST; size -= 0.05) {
    card.style.setProperty("--fit", size);
    if (card.scrollHeight <= card.clientHeight) return;
  }
}

document.addEventListener("quickdelve:drawn", fit);
addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);
fit();
