// A fight's danger takes the server a moment, so it is asked for after the move is on the screen.

let known;

async function showDanger() {
  const box = document.querySelector("[data-danger]");
  if (!box) return (known = undefined);
  const { danger, fight, revision } = box.dataset;
  if (known?.fight !== fight) {
    const words = fetch(danger).then((reply) => (reply.ok ? reply.text() : ""), () => "");
    known = { fight, revision, words };
  }
  const since = known.revision === revision ? "" : "at first, ";
  box.replaceChildren();
  const [word, odds] = (await known.words).split(": ");
  if (odds) box.replaceChildren(Object.assign(document.createElement("b"), { textContent: word }), ` ${since}${odds}`);
}

document.addEventListener("quickdelve:drawn", showDanger);
