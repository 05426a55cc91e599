// The app, as a function from a request to its answer.

import { download } from "./downloads.js";
import { labRuns } from "./lab-runs.js";
import { remembered, site } from "./site.js";
import { progress } from "./status.js";
import { workers } from "./python.js";

const FETCHING = { typst: "Fetching the printing press", numpy: "Fetching the lab", python_calamine: "Fetching the spreadsheet reader" };
const SHARING = /^\/(table|campaigns\/\d+\/share)\b/;

const { game, helpers } = workers(site, ({ part, fetched, ...news }) => {
  if (part) progress(part, fetched < 1 && `${FETCHING[part] ?? "Fetching Quickdelve"}. This happens once.`, fetched);
  else runs(news);
});
const runs = labRuns(game, [helpers.numpy, helpers.spare]);
// What an HTTP cache would hold. It spares Python the same styles and pictures for each page.
const unchanging = new Map();
let closed = false;

export const start = () => game.start();
export const isWorking = () => Object.values(helpers).some(({ busy }) => busy);

export function close() {
  closed = true;
  for (const python of [game, ...Object.values(helpers)]) python.stop();
}

const plain = (status, text) => ({ status, headers: { "content-type": "text/plain; charset=utf-8" }, body: text, failed: true });

async function askPython(request) {
  const answer = await game.do("answer", request);
  return answer.wants ? helpers[answer.wants.part].do("answer", request) : answer;
}

// A browser drops the cookies that a service worker sets.
function keepCookie(answer) {
  const [name, value] = answer.headers["set-cookie"]?.split(";")[0].split("=") ?? [];
  if (name) remembered.cookies = { ...remembered.cookies, [name]: value };
}

async function answered({ method = "GET", address, headers, body = new ArrayBuffer(0) }) {
  if (closed) return plain(503, "Quickdelve is now open in another tab.");
  if (SHARING.test(address)) return plain(404, "Sharing needs Quickdelve on a computer.");
  if (method === "GET" && site.files[address]) {
    const made = await download(site.home, site.files[address]);
    return { status: 200, headers: Object.fromEntries(made.headers), body: await made.arrayBuffer() };
  }
  const cookie = Object.entries(remembered.cookies ?? {}).map((pair) => pair.join("=")).join("; ");
  const answer = await askPython({ method, address, body, headers: { ...headers, cookie, "accept-language": navigator.language } });
  keepCookie(answer);
  return answer;
}

function explained(error) {
  if (error.name === "Unsaved") {
    // Its memory is ahead of the disk. The next request starts it again from what was saved.
    game.stop(error);
    return plain(507, `That was not saved, so it was not done: the browser would not store it (${error.message}). Free some space on this device, and try again.`);
  }
  if (error.name === "Error") return plain(503, error.message);
  console.error(error);
  if (error.name !== "PythonError") game.stop(error);
  return plain(500, `Something went wrong in Quickdelve, and all that you saw is saved. ${error.message.trim().split("\n").pop()}`);
}

export async function ask(request) {
  const { method = "GET", address } = request;
  const answer = (method === "GET" && unchanging.get(address)) || (await answered(request).catch(explained));
  const lasts = address.startsWith("/static/") || answer.headers["cache-control"]?.startsWith("max-age");
  // An upload that is missing gets a stand-in, until a backup file brings it.
  if (lasts && answer.status === 200 && !address.includes("upload")) unchanging.set(address, answer);
  return answer;
}
