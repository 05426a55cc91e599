// The second half of a double click can land on the page that the first half brought, and press
// whatever is there. This is no module, so that it is listening before that page is drawn.
{
  const [SOON, NEAR] = [400, 12];
  let click;
  let sent;
  try {
    sent = JSON.parse(sessionStorage.sent ?? "null");
  } catch {} // Storage may be switched off.

  addEventListener(
    "click",
    (event) => {
      click = event.detail ? { at: Date.now(), x: event.clientX, y: event.clientY } : undefined;
      if (!click || !sent || click.at - sent.at > SOON || Math.hypot(click.x - sent.x, click.y - sent.y) > NEAR) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );

  addEventListener("submit", () => {
    try {
      if (click) sessionStorage.sent = JSON.stringify(click);
    } catch {}
  });

  // A page that Back brings out of the browser's memory is out of date, and its forms are spent.
  addEventListener("pageshow", ({ persisted }) => persisted && document.querySelector("[name=_ticket]") && location.reload());
}
