// Runs before the first screen is drawn, so that no tap on it is lost while the rest is fetched.

if (location.hash.length > 2) document.documentElement.dataset.elsewhere = "";

addEventListener("submit", (event) => event.preventDefault());
addEventListener("click", ({ target }) => {
  const button = target.closest("[data-play-now]");
  if (!button) return;
  document.documentElement.dataset.tapped = button.dataset.playNow;
  for (const other of document.querySelectorAll("[data-play-now]")) other.textContent = other === button ? "Opening the door…" : "Play now";
});
