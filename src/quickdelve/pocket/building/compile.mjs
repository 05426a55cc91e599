// Runs one function of compiling.py in Pyodide, since only the browser's Python can write its bytecode.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [script, theirs, what, folder] = process.argv.slice(2);
const indexURL = join(theirs, "runtime");
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ indexURL, env });

// The same places as in the browser, because bytecode remembers where its source was.
for (const [place, root] of [["/libraries", join(theirs, "bundles", "libraries")], ["/app", folder]]) {
  python.FS.mkdir(place);
  python.FS.mount(python.FS.filesystems.NODEFS, { root }, place);
}
try {
  await python.runPythonAsync(`${readFileSync(script, "utf8")}\n${what}()`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
process.exit(0);
