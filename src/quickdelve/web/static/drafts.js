// A half-filled form outlives a closed sheet, a redraw, a reload and Back. A draft that would change
// something already saved is only offered, since closing the sheet may have meant "no".

const store = (() => {
  try {
    return sessionStorage;
  } catch {
    return {};
  }
})();

const DRAFTED = "[data-live] form[method=post], form[data-live]";
const WRITTEN = "textarea, input:not([type]), input[type=text]";
// Drafts that are still being written: nobody has closed their sheet or left their page.
const inHand = new Set();
let restoring = false;

const controlsOf = (form) => [...form.elements].filter((one) => one.name && one.matches("select, textarea, input:not([type=hidden], [type=file]), [data-dressed], [data-likeness]"));
const isTicked = (control) => control.matches("[type=radio], [type=checkbox]");
const isSetUp = (form) => form.matches("[action*='/new/']");
const keyOf = (form) => ["draft", form.getAttribute("action"), ...[...form.querySelectorAll(WRITTEN)].map((one) => one.name)].join("|");

export function isChanged(control) {
  if (isTicked(control)) return control.checked !== control.defaultChecked;
  if (control.matches("select")) return control.selectedIndex !== Math.max(0, [...control].findIndex((one) => one.defaultSelected));
  return control.value !== control.defaultValue;
}

// Shows an uploaded drawing among the pictures of its picker.
export function showUpload(slot, picture) {
  slot.hidden = false;
  slot.querySelector("img").src = `/pictures/${picture}`;
  slot.querySelector("input").value = picture;
}

function keep(form) {
  const fields = controlsOf(form).map((control) => ({
    name: control.name,
    value: control.value,
    checked: control.checked,
    changed: isChanged(control),
    from: control.matches(WRITTEN) ? control.defaultValue : undefined,
  }));
  const worthKeeping = fields.some((one) => one.changed && (one.from !== undefined || one.value.startsWith("upload:")));
  if (!worthKeeping && !isSetUp(form)) return inHand.has(keyOf(form)) && forgetDrafts(form);
  store[keyOf(form)] = JSON.stringify(fields);
  // Its sheet may have been closed since the last key.
  if (!form.closest("dialog:not([open])")) inHand.add(keyOf(form));
}

// Each kept field with its control: the nth of that name.
function paired(form, fields) {
  const controls = controlsOf(form);
  return fields.flatMap((field) => {
    const place = controls.findIndex((one) => one.name === field.name);
    return place < 0 ? [] : { ...field, control: controls.splice(place, 1)[0] };
  });
}

// In the order of the page, with the events that a person would cause, so that its script follows.
function putBack(fields) {
  restoring = true;
  for (const { control, checked } of fields) if (isTicked(control) && !checked) control.checked = false;
  for (const { control, value, checked } of fields) {
    const slot = control.closest("[data-uploaded]");
    if (slot && value) showUpload(slot, value);
    if (isTicked(control) ? !checked || control.checked || control.value !== value : control.value === value) continue;
    Object.assign(control, isTicked(control) ? { checked } : { value });
    for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind, { bubbles: true }));
  }
  fields.find(({ from, value }) => from !== undefined && value)?.control.dispatchEvent(new Event("input", { bubbles: true }));
  restoring = false;
}

function offer(form, fields) {
  const words = fields.find(({ from }) => from !== undefined)?.value ?? "";
  const notice = Object.assign(document.createElement("p"), { className: "notice draft" });
  const text = Object.assign(document.createElement("span"), { textContent: `Not saved last time${words && `: “${words.slice(0, 60)}${words.length > 60 ? "…" : ""}”`}` });
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Put it back" });
  button.addEventListener("click", () => {
    putBack(fields);
    notice.remove();
    fields[0].control.focus();
  });
  notice.append(text, button);
  const heading = form.querySelector(":scope > h1, :scope > header");
  heading ? heading.after(notice) : form.prepend(notice);
}

function restore(form) {
  const key = keyOf(form);
  if (!store[key] || form.querySelector(".draft")) return;
  const fields = paired(form, JSON.parse(store[key]));
  if (isSetUp(form)) return putBack(fields);
  const changed = fields.filter((one) => one.changed);
  const written = changed.filter(({ from }) => from !== undefined);
  const fits = ({ control, from }) => control.defaultValue === from && (inHand.has(key) || (!from && control.matches("textarea")));
  if (written.length && written.every(fits)) putBack(written);
  else if (changed.length) offer(form, changed);
}

export const restoreDrafts = (root) => root.querySelectorAll(DRAFTED).forEach(restore);

export function forgetDrafts(form) {
  delete store[keyOf(form)];
  inHand.delete(keyOf(form));
}

// After the page's own script has answered the event, which may fill in other fields.
function keepSoon({ target, type }) {
  const form = target.closest?.(DRAFTED);
  const counts = type === "input" || target.closest?.("button[type=button]");
  if (form && counts && !restoring) setTimeout(() => form.isConnected && keep(form));
}

addEventListener("input", keepSoon);
addEventListener("click", keepSoon);
addEventListener("close", () => inHand.clear(), true);
