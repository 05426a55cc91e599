// Clicks and keys. Forms inside `data-live` are sent without a page load, links with `data-sheet`
// open over the page, and `data-key` names a shortcut.

import "./danger.js";
import { submit } from "./forms.js";
import { arrange, busy, openSheet, send, upload } from "./page.js";

const DOUBLE_CLICK = 350;
let lastClick = 0;

addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post" || !form.closest("[data-live]")) return;
  event.preventDefault();
  send(form, event.submitter);
});

addEventListener("click", (event) => {
  const { target } = event;
  // The second half of a double click would land on the next move's button.
  const doubled = event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK;
  if (doubled && target.closest("[data-live] button")) return event.preventDefault();
  lastClick = event.timeStamp;

  const link = target.closest("a[data-sheet]");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    // A closing sheet hands the focus back, and after a click that would take Enter from the suggestion.
    if (event.detail) link.blur();
    if (getSelection().isCollapsed || !link.matches(".line")) openSheet(link.href);
  }
  const room = target.closest("[data-room]")?.dataset.room;
  if (room) document.querySelector(`[data-to-room="${room}"]`)?.click();
});

// A number starts from what it is now, for whoever and whatever is picked.
function restart(form) {
  const input = form?.querySelector("[data-starts]");
  if (!input) return;
  const picked = [...form.querySelectorAll("select, [data-picked]")].map((field) => field.value);
  input.value = JSON.parse(input.dataset.starts)[picked.join("/")] ?? input.value;
}

addEventListener("change", ({ target }) => {
  if (target.matches("[data-upload]") && target.files.length) upload(target);
  if (target.matches(".by-hero > input")) target.closest("fieldset").scrollIntoView({ block: "nearest" });
  if (target.matches("select")) restart(target.form);
});

addEventListener("keydown", (event) => {
  const { key, target } = event;
  const command = event.ctrlKey || event.metaKey;
  if (target.matches("textarea") && command && key === "Enter") return submit(target.form);
  if (document.querySelector("dialog[open]") || event.altKey || target.matches("input:not([type=radio]), textarea, select")) return;
  if (key === "Enter" && (event.repeat || busy())) return event.preventDefault();

  const shortcut = command ? { z: "u", Z: "y", y: "y" }[key] : key.toLowerCase();
  const wanted =
    key === "Enter"
      ? !target.closest("a, button, summary, input") && document.querySelector("[data-suggested]")
      : shortcut && !event.repeat && document.querySelector(`[data-key="${CSS.escape(shortcut)}"]`);
  if (!wanted) return;
  event.preventDefault();
  wanted.click();
});

// By then the page's own scripts are listening, and can follow a draft that is put back.
addEventListener("DOMContentLoaded", arrange);
