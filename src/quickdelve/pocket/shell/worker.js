// Runs Python, one job at a time. The game's worker owns the saves. A helper has typst or numpy,
// and sees only a copy of them.

import { download } from "./downloads.js";
import { FOLDER, Saves, layOut, putFiles, readSaves } from "./saves.js";

const TELL_EVERY = 250;

let site;
let pyodide;
let python;
let saves;
let queue = Promise.resolve();

const inTurn = (job) => (queue = queue.catch(() => {}).then(job));
const isRolling = (path) => path.includes("-rolling.");

async function fetchParts(names) {
  const files = names.map((name) => site.files[name]);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const count = (bytes) => postMessage({ part: names[0], fetched: (done += bytes) / total });
  const all = Promise.all(files.map((file) => download(site.home, file, count)));
  return all.finally(() => postMessage({ part: names[0], fetched: 1 }));
}

// See `joined` in building/bundles.py.
async function unpack(response, folder) {
  const bytes = new Uint8Array(await response.arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  putFiles(pyodide.FS, index.map(([name, size]) => [`${folder}/${name}`, bytes.subarray(at, (at += size))]));
}

// Only its pixels are kept, the right way up.
async function redrawn(base64, side) {
  const raw = Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
  const photo = await createImageBitmap(new Blob([raw])).catch(() => undefined);
  if (!photo) return "";
  const scale = Math.min(1, side / Math.max(photo.width, photo.height));
  const canvas = new OffscreenCanvas(...[photo.width, photo.height].map((length) => Math.max(1, Math.round(length * scale))));
  Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(photo, 0, 0, canvas.width, canvas.height);
  photo.close();
  return new FileReaderSync().readAsDataURL(await canvas.convertToBlob()).split(",")[1];
}

// Calls Python until it wants nothing more, or wants a part and `mayPass` the job to a helper.
async function call(work, mayPass) {
  for (;;) {
    const result = await work();
    const [json, body] = result.toJs();
    result.destroy();
    const told = JSON.parse(json);
    const { wants } = told;
    if (!wants || (wants.part && mayPass)) return { ...told, body };
    if (wants.picture) python.take_picture(wants.digest, await redrawn(wants.picture, wants.side));
    else {
      await unpack((await fetchParts([wants.part]))[0], "/libraries");
      python.notice_new_files();
    }
  }
}

// See inside/host.py.
const host = {
  later(seconds, work) {
    const kept = work.copy();
    const job = async () => {
      kept();
      kept.destroy();
      // Apart from the moves, so that having no room for a backup does not stop play.
      await saves?.save(isRolling).catch(console.warn);
    };
    setTimeout(inTurn, seconds * 1000, job);
  },
  begin_run: (run, work) => postMessage({ run, work }),
  stop_run: (run) => postMessage({ run }),
};

const jobs = {
  async start({ token, part, ...given }) {
    site = given;
    const runtime = Object.keys(site.files).filter((name) => name.startsWith("runtime/"));
    const [[app, libraries], [extra], files] = await Promise.all([
      fetchParts(["app", "libraries", ...runtime]),
      part ? fetchParts([part]) : [],
      token ? readSaves(site.home, { token }) : [],
    ]);
    const indexURL = new URL(".", location.origin + site.home + site.files["runtime/pyodide.mjs"].path).href;
    const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
    const env = { QUICKDELVE_DATA: FOLDER, PYTHONPATH: "/app:/libraries", PYDANTIC_DISABLE_PLUGINS: "1" };
    pyodide = await loadPyodide({ indexURL, env, lockFileContents: site.lock, packageBaseUrl: indexURL });
    await Promise.all([unpack(libraries, "/libraries"), unpack(app, "/app"), part && unpack(extra, "/libraries")]);
    layOut(pyodide.FS, files);
    if (token) saves = new Saves(pyodide.FS, site.home, token);
    pyodide.runPython("import gc, importlib; gc.disable(); importlib.invalidate_caches()");
    const { root, head, later } = site;
    python = pyodide.pyimport("quickdelve.pocket.inside.worker").Worker(host, JSON.stringify({ root, head, later, part }));
    if (token) python.open_app();
    else pyodide.runPython(`import ${part}`);
    pyodide.runPython("gc.enable()");
  },

  async answer({ body, ...request }) {
    if (!saves) {
      await copySaves();
      python.open_app();
    }
    const isReading = request.method === "GET";
    const answer = await call(() => python.answer(JSON.stringify(request), new Uint8Array(body)), saves && isReading);
    // With no room left, the saves can still be read, and taken away in a file.
    await saves?.save((path) => !isRolling(path)).catch((error) => {
      if (!isReading) throw Object.assign(new Error(error.message || error.name), { name: "Unsaved" });
    });
    return answer;
  },

  async work({ run, work }) {
    await copySaves();
    let toldAt = 0;
    const tell = (share, early) => {
      if (!early && performance.now() - toldAt < TELL_EVERY) return;
      toldAt = performance.now();
      postMessage({ run, share, early });
    };
    return call(() => python.work(work, tell));
  },

  hear: (news) => python.hear(JSON.stringify(news)),
};

async function copySaves() {
  python.let_go_of_saves();
  layOut(pyodide.FS, await readSaves(site.home, { wanted: (path) => !path.includes("/backups/") }));
}

onmessage = ({ data: { job, given }, ports: [port] }) =>
  inTurn(() => jobs[job](given)).then(
    (result) => port.postMessage({ result }),
    ({ name, message }) => port.postMessage({ error: { name, message } }),
  );
