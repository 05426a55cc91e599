// Half-written text outlives a closed sheet, a redraw and a reload.

const store = (() => {
  try {
    return sessionStorage;
  } catch {
    return {};
  }
})();

const drafted = (root) => root.querySelectorAll("[data-live] form textarea, form[data-live] textarea");

// The text that it started from is in the key, so a draft never lands on a different line.
const keyOf = (area) =>
  ["draft", area.form.getAttribute("action"), area.form.elements.after?.value, area.name, area.defaultValue].join("|");

export function restoreDrafts(root) {
  for (const area of drafted(root)) area.value = store[keyOf(area)] ?? area.value;
}

export function forgetDrafts(form) {
  for (const area of form.querySelectorAll("textarea")) delete store[keyOf(area)];
}

addEventListener("input", ({ target }) => {
  if (target.matches("textarea") && target.closest("[data-live]")) store[keyOf(target)] = target.value;
});
