// What the shell itself has to say, over the page.

const part = (selector) => document.querySelector(selector);
const going = new Map();

// Shows `words` until it is called again for that `task` without any. A share fills the bar.
export function progress(task, words, share) {
  if (words) going.set(task, { words, share });
  else going.delete(task);
  const all = [...going.values()];
  const shown = all.find((one) => one.share) ?? all.at(-1);
  part("#progress").hidden = !shown;
  if (!shown) return;
  if (part("#progress p").textContent !== shown.words) part("#progress p").textContent = shown.words;
  if (shown.share) part("#progress progress").value = shown.share;
  else part("#progress progress").removeAttribute("value");
}

// It stays until it is closed, or the page is left. A `link` is { textContent, href, … }.
export function tell(words, link) {
  part("#told").hidden = !words;
  part("#told p").replaceChildren(words ?? "", " ", link ? Object.assign(document.createElement("a"), link) : "");
}

// Nothing can go on until the button is pressed.
export function halt(title, words, label) {
  const dialog = part("#halt");
  dialog.querySelector("h1").textContent = title;
  dialog.querySelector("p").textContent = words;
  const button = Object.assign(dialog.querySelector("button"), { textContent: label });
  dialog.onclose = () => dialog.showModal();
  if (!dialog.open) dialog.showModal();
  return new Promise((resolve) => {
    button.onclick = () => {
      dialog.onclose = null;
      dialog.close();
      resolve();
    };
  });
}

part("#told button").onclick = () => tell();
