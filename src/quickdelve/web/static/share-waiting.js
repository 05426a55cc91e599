// A player who scans before any game is open goes in as soon as one is.

setInterval(async () => {
  if (document.hidden) return;
  const reply = await fetch("/table").catch(() => undefined);
  if (reply?.redirected || reply?.status === 403) location.replace(reply.url);
}, 1000);
