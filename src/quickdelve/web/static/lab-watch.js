// Moves the bars of the lab's run that is on the page, and says when it has news.

const POLL = 300;
let timer;

/** Calls `onNews` once, when the page is out of date. Call this again after drawing it. */
export function watchRun(onNews) {
  clearTimeout(timer);
  const { run, news } = document.querySelector("[data-run]")?.dataset ?? {};
  if (!run) return;
  const mine = (timer = setTimeout(async () => {
    // With no reply, `onNews` meets the same trouble, and says so.
    const told = await fetch(`/lab/runs/${run}`).then((reply) => reply.json()).catch(() => ({}));
    if (mine !== timer) return;
    if (told.news !== Number(news)) return onNews();
    for (const bar of document.querySelectorAll(`[data-run="${run}"]`)) {
      if (told.share) bar.querySelector("progress").value = told.share;
      bar.querySelector("[data-left]").textContent = told.left;
    }
    watchRun(onNews);
  }, POLL));
}

/** While the same run goes on only its `[data-found]` is redrawn, so that Stop stays under the pointer. */
export function showNews(old, fresh) {
  const [bar, freshBar] = [old, fresh].map((one) => one.querySelector("[data-run]"));
  if (bar && bar.dataset.run === freshBar?.dataset.run) {
    bar.dataset.news = freshBar.dataset.news;
    old.querySelector("[data-found]").replaceWith(fresh.querySelector("[data-found]"));
  } else old.replaceChildren(...fresh.childNodes);
}
