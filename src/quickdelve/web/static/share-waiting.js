// A guest who has no game to look at goes in as soon as there is one.

setInterval(async () => {
  if (document.hidden) return;
  const reply = await fetch(location.href).catch(() => undefined);
  if (reply && !(await reply.text()).includes("data-waiting")) location.replace(reply.url);
}, 1000);
