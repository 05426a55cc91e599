// A fight's danger takes the server a moment, so it is asked for after the move is on the screen.

// Someone who is clicking on is not reading the odds, and should not wait for them.
const PAUSE = 250;
let known = {};
let timer;

function write(box, words) {
  const [fall, win] = words.split("; ");
  box.replaceChildren(...(win ? [Object.assign(document.createElement("b"), { textContent: fall }), ` ${win}`] : []));
}

function showDanger() {
  clearTimeout(timer);
  const box = document.querySelector("[data-danger]");
  if (!box) return (known = {});
  const { danger, revision } = box.dataset;
  // The last position's odds hold the place, unseen, so that nothing jumps.
  write(box, known.words ?? "");
  box.style.visibility = known.revision === revision ? "" : "hidden";
  if (known.revision === revision) return;
  timer = setTimeout(async () => {
    const words = await fetch(danger).then((reply) => (reply.ok ? reply.text() : ""), () => "");
    if (!box.isConnected) return;
    known = { revision, words };
    showDanger();
  }, PAUSE);
}

document.addEventListener("quickdelve:drawn", showDanger);
