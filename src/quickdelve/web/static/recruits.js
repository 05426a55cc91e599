// The lists of heroes and foes on the set-up forms show only the places and fields that are needed.

function tidy() {
  for (const place of document.querySelectorAll(".recruits > li")) {
    const choice = place.querySelector("[data-shows-picture]");
    place.querySelector(".portrait").src = choice.selectedOptions[0].dataset.picture;
    place.classList.toggle("vacant", !choice.value);
    place.classList.toggle("nameless", Boolean(place.querySelector(":placeholder-shown")));
  }
  const trap = document.querySelector(".danger-picker [value$=trap]:checked");
  document.querySelector(".foes-to-pick")?.toggleAttribute("hidden", Boolean(trap));
}

for (const event of ["input", "pageshow"]) addEventListener(event, tidy);
document.addEventListener("quickdelve:drawn", tidy);
tidy();
