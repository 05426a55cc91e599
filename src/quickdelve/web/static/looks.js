// Dressing a portrait. The picker's last field sends the picked picture with its look after a `~`.

export const namesIn = (parts) => JSON.parse(parts).map((choices) => choices.map(([name]) => name));
const partsOf = (picker) => namesIn(picker.dataset.looks);
const resultOf = (picker) => picker.querySelector("[data-dressed]");
export const lookIn = (picture) => picture.split("~")[1]?.split("-");
export const dress = (picture, look) => (look && picture.startsWith("drawn:") ? `${picture.split("~")[0]}~${look.join("-")}` : picture);
export const addressOf = (picture) => `/pictures/${encodeURIComponent(picture || "drawn:unknown")}`;

// Each part is one that the `others` lack, while there is one. The last hair and style must be asked for.
export function freshLook(parts, others) {
  return parts.map((choices, part) => {
    const usual = part % 2 ? choices.slice(0, -1) : choices;
    const free = usual.filter((choice) => !others.some((other) => lookIn(other)?.[part] === choice));
    const from = free.length ? free : usual;
    return from[Math.floor(Math.random() * from.length)];
  });
}

// What the empty choice stands for: the picture of the hero who is being changed, or of a class.
function pictureNow(picker) {
  const hero = picker.form.querySelector("[data-picked], select")?.value;
  return picker.dataset.usual ?? JSON.parse(picker.dataset.now)[hero] ?? "";
}

export function showLook(picker, chosenLook = lookIn(resultOf(picker).value)) {
  const picked = picker.querySelector("[type=radio]:checked")?.value;
  const look = chosenLook ?? lookIn(pictureNow(picker));
  const picture = dress(picked || pictureNow(picker), look);
  // A look is remembered behind a photo too, for when a drawing is picked again.
  const wearable = picture.startsWith("drawn:");
  resultOf(picker).value = chosenLook || picked ? dress(wearable ? picture : "drawn:", look) : "";
  resultOf(picker).disabled = !wearable || !resultOf(picker).value;
  const mirror = picker.querySelector(".mirror");
  mirror.hidden = !picture;
  mirror.querySelector("img").src = addressOf(picture);
  const colors = JSON.parse(picker.dataset.looks).map(Object.fromEntries);
  mirror.querySelectorAll("button").forEach((button, part) => {
    button.hidden = !wearable;
    button.title = look?.[part] ?? "";
    button.firstChild.style.background = colors[part][look?.[part]] || `url("${addressOf(["✋", "💇", "👕", "👓"][part])}") center / contain var(--medallion)`;
  });
}

export const proposeLook = (picker, others) => showLook(picker, freshLook(partsOf(picker), others));
export const lookChosen = (picker) => resultOf(picker).value;

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-next-look]");
  if (!button) return;
  const picker = button.closest("[data-looks]");
  const [parts, part] = [partsOf(picker), button.dataset.nextLook];
  const look = lookIn(lookChosen(picker)) ?? lookIn(pictureNow(picker)) ?? freshLook(parts, []);
  look[part] = parts[part][(parts[part].indexOf(look[part]) + 1) % parts[part].length];
  showLook(picker, look);
  resultOf(picker).dispatchEvent(new Event("input", { bubbles: true }));
});

function showAll() {
  for (const picker of document.querySelectorAll("[data-looks]")) showLook(picker);
}

addEventListener("input", showAll, { capture: true });
document.addEventListener("quickdelve:drawn", showAll);
showAll();
