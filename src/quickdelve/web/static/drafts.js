// Half-written text outlives a closed sheet, a redraw and a reload.

const store = (() => {
  try {
    return sessionStorage;
  } catch {
    return {};
  }
})();

const DRAFTED = "[data-live] form textarea, form[data-live] textarea, #sheet-body form input:not([type])";

// The text that it started from is in the key, so a draft never lands on a different line.
const keyOf = (area) =>
  ["draft", area.form.getAttribute("action"), area.name, area.defaultValue].join("|");

export function restoreDrafts(root) {
  for (const area of root.querySelectorAll(DRAFTED)) area.value = store[keyOf(area)] ?? area.value;
}

export function forgetDrafts(form) {
  for (const area of form.querySelectorAll(DRAFTED)) delete store[keyOf(area)];
}

addEventListener("input", ({ target }) => {
  if (target.matches(DRAFTED)) store[keyOf(target)] = target.value;
});
