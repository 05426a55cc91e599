// Serves one version of the site offline, and hands the app's requests to the tab that runs Python.
// It holds no state, since a browser stops it at will. The build puts RELEASE and INDEX before it.

const home = new URL(registration.scope).pathname;
const root = `${home}app`;
const files = Object.values(RELEASE.files);
const NOBODY = "Quickdelve is open in another tab. Reload this one to play here.";

// An update is whole before it may take over, and has all that the old version had fetched.
async function install() {
  const had = (await (await keptFiles(home)).keys()).map(({ url }) => url.split("/").pop());
  const wanted = ({ when, path }) =>
    when === "first" || (registration.active && (when === "start" || had.includes(path.split("/").pop())));
  await Promise.all(files.filter(wanted).map((file) => download(home, file)));
}

async function activate() {
  await clients.claim();
  const kept = await keptFiles(home);
  const current = new Set(files.map(({ path }) => home + path));
  for (const request of await kept.keys()) if (!current.has(new URL(request.url).pathname)) await kept.delete(request);
}

function askTab(tab, message) {
  const { port1, port2 } = new MessageChannel();
  tab.postMessage(message, [port2]);
  return new Promise((resolve, reject) => (port1.onmessage = ({ data }) => (data ? resolve(data) : reject())));
}

async function askPython(request, address) {
  if (request.referrer && new URL(request.referrer).origin !== location.origin) return new Response("", { status: 403 });
  const message = {
    method: request.method,
    address,
    headers: Object.fromEntries(request.headers),
    body: await request.arrayBuffer(),
    navigates: request.mode === "navigate",
  };
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const shells = tabs.filter(({ frameType }) => frameType !== "nested");
  const answer = await Promise.any(shells.map((tab) => askTab(tab, message))).catch(() => undefined);
  if (!answer) return new Response(NOBODY, { status: 503 });
  const { status, headers, body } = answer;
  if (headers.location) return Response.redirect(new URL(headers.location, request.url), status);
  return new Response([204, 304].includes(status) ? null : body, { status, headers });
}

function answer(request) {
  const { origin, pathname, search } = new URL(request.url);
  if (origin !== location.origin) return undefined;
  const isApps = pathname.startsWith(`${root}/`);
  const address = pathname.slice(isApps ? root.length : 0) + search;
  if (request.destination === "document") {
    if (isApps) return Response.redirect(`${origin}${home}#${address}`, 303);
    const isIndex = [home, `${home}index.html`].includes(pathname);
    return isIndex ? new Response(INDEX, { headers: { "content-type": "text/html; charset=utf-8" } }) : undefined;
  }
  if (pathname.startsWith(`${home}parts/`) || pathname === `${home}manifest.webmanifest`) {
    return keptFiles(home).then(async (kept) => (await kept.match(pathname)) ?? fetch(request));
  }
  // Scripts and styles ask for addresses from the root. Those come here too, wherever the site is.
  return askPython(request, address);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(event.data === "update" ? skipWaiting() : clients.claim()));
addEventListener("fetch", (event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});
