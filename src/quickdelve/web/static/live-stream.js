// Holds one connection to the server for as long as the page can be seen, whatever happens to it.

// The server speaks every ten seconds. A network that has gone says nothing, not even that.
const TOO_QUIET = 25_000;
const PAUSES = [500, 1000, 2000, 3000];

// `onNews` gets each message. `onTrouble` gets "lost", "locked", or "" once all is well again.
export function follow(address, onNews, onTrouble) {
  let source;
  let timer;
  let failures = 0;

  function after(delay, work) {
    clearTimeout(timer);
    timer = setTimeout(work, delay);
  }

  function hangUp() {
    clearTimeout(timer);
    source?.close();
    source = undefined;
  }

  // A browser allows six connections to a host, so a hidden tab must not sit on one.
  function connect() {
    hangUp();
    if (document.hidden) return;
    source = new EventSource(address);
    source.onmessage = hear;
    source.onerror = recover;
    source.addEventListener("unattended", hangUp);
    after(TOO_QUIET, recover);
  }

  function hear({ data }) {
    failures = 0;
    after(TOO_QUIET, recover);
    onTrouble("");
    onNews(JSON.parse(data));
  }

  async function recover() {
    const refused = source.readyState === EventSource.CLOSED;
    // The request that starts sharing may still be on its way back with this browser's key.
    const keyMayCome = "busy" in document.documentElement.dataset;
    hangUp();
    const reply = refused && (await fetch(location.href).catch(() => undefined));
    if (source) return;
    if (reply?.status === 403 && !keyMayCome) return onTrouble("locked");
    if (failures > 1) onTrouble("lost");
    after(PAUSES[failures++] ?? PAUSES.at(-1), connect);
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  addEventListener("pagehide", hangUp);
  connect();
}
