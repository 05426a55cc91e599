// Added to each of the app's pages, to fit it to the shell's frame.

{
  const root = new URL("../../app", document.currentScript.src).pathname;
  const under = (path) => (path.startsWith(`${root}/`) ? path : root + path);

  const replaceState = history.replaceState.bind(history);
  const mirror = () => parent.history.replaceState(parent.history.state, "", `${parent.location.pathname}#${location.href.slice((location.origin + root).length)}`);
  history.replaceState = (state, title, address) => {
    const { pathname, search, hash } = new URL(address ?? location.href, location.href);
    replaceState(state, title, under(pathname) + search + hash);
    mirror();
  };

  // Another tab would have no Python, and a browser's own download goes around the service worker.
  addEventListener("submit", ({ target }) => target.removeAttribute("target"), true);
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (link?.origin !== location.origin || link.protocol === "blob:") return;
    link.removeAttribute("download");
    link.removeAttribute("target");
    // A jump within the page would put an entry of the frame's in the history.
    if (event.defaultPrevented || !link.hash || link.href.split("#")[0] !== location.href.split("#")[0]) return;
    event.preventDefault();
    location.replace(link.href);
  });

  const showTitle = () => (parent.document.title = document.title);
  document.addEventListener("quickdelve:drawn", showTitle);
  addEventListener("DOMContentLoaded", () => {
    showTitle();
    frameElement.dispatchEvent(new Event("drawn"));
  });
}
