// Narrows a long shelf to the tiles that have every word typed.

const finder = document.querySelector("[data-find]");
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function narrow() {
  const words = plain(finder.querySelector("input").value).split(/\s+/).filter(Boolean);
  const tiles = [...document.querySelectorAll(".tiles > li")];
  for (const tile of tiles) tile.hidden = !words.every((word) => plain(tile.textContent).includes(word));
  finder.querySelector("[role=status]").textContent = words.length ? `${tiles.filter(({ hidden }) => !hidden).length} of ${tiles.length}` : "";
}

if (finder) {
  finder.hidden = false;
  finder.addEventListener("input", narrow);
  addEventListener("pageshow", narrow);
}
