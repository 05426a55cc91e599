// The lists of heroes and foes on the set-up forms show only the places and fields that are needed.

import { addressOf, dress, freshLook, lookIn, namesIn } from "./looks.js";

// A hero keeps their look from class to class, until their portrait is tapped for another.
function dressed(place, picture, anew) {
  const field = place.querySelector("[data-likeness]");
  if (!field) return picture;
  const parts = namesIn(place.querySelector("[data-another-look]").dataset.anotherLook);
  const taken = [...document.querySelectorAll("[data-likeness]")].map(({ value }) => value);
  field.value = dress(picture, (!anew && lookIn(field.value)) || freshLook(parts, taken));
  return field.value;
}

function tidy({ target } = {}) {
  const tapped = target?.closest?.("[data-another-look]")?.parentElement;
  for (const place of document.querySelectorAll(".recruits > li")) {
    const choice = place.querySelector("[data-shows-picture]");
    const picture = dressed(place, choice.selectedOptions[0].dataset.picture, place === tapped);
    place.querySelector(".portrait").src = addressOf(picture);
    place.classList.toggle("vacant", !choice.value);
    place.classList.toggle("nameless", Boolean(place.querySelector(":placeholder-shown")));
  }
  const trap = document.querySelector(".danger-picker [value$=trap]:checked");
  document.querySelector(".foes-to-pick")?.toggleAttribute("hidden", Boolean(trap));
}

for (const event of ["input", "click", "pageshow"]) addEventListener(event, tidy);
document.addEventListener("quickdelve:drawn", tidy);
tidy();
