// Keeps Python's data folder in IndexedDB. A save writes only the blocks that changed, in one
// transaction, so a move costs the same in a large store and is there whole or not at all.

export const FOLDER = "/data";
const PLAIN_FILE = 0o100666;
const BLOCK = 16 * 1024;
// SQLite makes these afresh.
const PASSING = /(-shm|\.lock)$/;

const finished = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the write was called off"));
  });

const blocksOf = (path, first = 0) => IDBKeyRange.bound([path, first], [path, Infinity]);

function openDatabase(home) {
  const request = indexedDB.open(`quickdelve ${home}`, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files", { keyPath: "path" });
    request.result.createObjectStore("blocks", { keyPath: ["path", "number"] });
    request.result.createObjectStore("owner");
  };
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

// Reads every file that is `wanted`. With a `token`, whoever wrote before can write no more.
export async function readSaves(home, { token, wanted = () => true }) {
  const database = await openDatabase(home);
  const transaction = database.transaction(["files", "blocks", "owner"], token ? "readwrite" : "readonly");
  const files = [];
  if (token) transaction.objectStore("owner").put(token, "token");
  transaction.objectStore("files").getAll().onsuccess = ({ target }) => {
    for (const file of target.result.filter(({ path }) => wanted(path))) {
      const content = new Uint8Array(file.size);
      files.push({ ...file, content });
      transaction.objectStore("blocks").getAll(blocksOf(file.path)).onsuccess = (event) => {
        for (const { number, bytes } of event.target.result) content.set(bytes.subarray(0, file.size - number * BLOCK), number * BLOCK);
      };
    }
  };
  await finished(transaction).finally(() => database.close());
  return files;
}

function* filesIn(FS, folder) {
  for (const [name, node] of Object.entries(FS.lookupPath(folder).node.contents)) {
    if (FS.isDir(node.mode)) yield* filesIn(FS, `${folder}/${name}`);
    else if (!PASSING.test(name)) yield [`${folder}/${name}`, node];
  }
}

// Files as [path, content]. Opening and writing each would take a tenth of the time to start.
export function putFiles(FS, files) {
  const folders = new Map();
  for (const [path, contents] of files) {
    const [, folder, name] = path.match(/(.*)\/(.*)/);
    if (!folders.has(folder)) {
      FS.mkdirTree(folder);
      folders.set(folder, FS.lookupPath(folder).node);
    }
    const parent = folders.get(folder);
    Object.assign(parent.node_ops.mknod(parent, name, PLAIN_FILE, 0), { contents, usedBytes: contents.length });
  }
}

export function layOut(FS, files) {
  FS.mkdirTree(FOLDER);
  for (const [path] of [...filesIn(FS, FOLDER)]) FS.unlink(path);
  putFiles(FS, files.map(({ path, content }) => [path, content]));
  for (const { path, modified } of files) FS.utime(path, modified, modified);
}

// Follows all writes from now on.
export class Saves {
  #database;
  #saved = new Map();
  #changed = new WeakMap();

  constructor(FS, home, token) {
    Object.assign(this, { FS, home, token });
    for (const [path, node] of filesIn(FS, FOLDER)) this.#saved.set(path, { node, size: node.usedBytes });
    const write = FS.write;
    FS.write = (stream, buffer, offset, length, position, ...rest) => {
      const count = write(stream, buffer, offset, length, position, ...rest);
      const from = position ?? stream.position - count;
      if (!this.#changed.has(stream.node)) this.#changed.set(stream.node, new Set());
      for (let block = Math.floor(from / BLOCK); block * BLOCK < from + count; block++) this.#changed.get(stream.node).add(block);
      return count;
    };
  }

  // Resolves once the changes to the `wanted` files are on the disk.
  async save(wanted) {
    const now = new Map(filesIn(this.FS, FOLDER));
    const gone = [...this.#saved.keys()].filter((path) => !now.has(path) && wanted(path));
    const changed = [...now].filter(([path, node]) => {
      const was = this.#saved.get(path);
      return (was?.node !== node || was.size !== node.usedBytes || this.#changed.has(node)) && wanted(path);
    });
    if (!gone.length && !changed.length) return;

    await this.#transact((files, blocks) => {
      for (const path of gone) {
        files.delete(path);
        blocks.delete(blocksOf(path));
      }
      for (const [path, node] of changed) this.#put(files, blocks, path, node);
    });
    for (const path of gone) this.#saved.delete(path);
    for (const [path, node] of changed) {
      this.#saved.set(path, { node, size: node.usedBytes });
      this.#changed.delete(node);
    }
  }

  #put(files, blocks, path, node) {
    const size = node.usedBytes;
    const count = Math.ceil(size / BLOCK);
    const was = this.#saved.get(path);
    files.put({ path, size, modified: node.mtime });
    if (was?.size > size) blocks.delete(blocksOf(path, count));
    for (const number of was?.node === node ? (this.#changed.get(node) ?? []) : Array(count).keys()) {
      const bytes = number < count && node.contents.slice(number * BLOCK, Math.min(size, (number + 1) * BLOCK));
      if (bytes) blocks.put({ path, number, bytes: new Uint8Array(bytes.buffer) });
    }
  }

  async #transact(write) {
    const begin = async () => {
      this.#database ??= await openDatabase(this.home);
      return this.#database.transaction(["files", "blocks", "owner"], "readwrite", { durability: "strict" });
    };
    // A browser may close the connection of a tab that it has put to sleep.
    const transaction = await begin().catch(() => ((this.#database = undefined), begin()));
    let refusal;
    transaction.objectStore("owner").get("token").onsuccess = ({ target }) => {
      try {
        if (target.result !== this.token) throw new Error("another tab has taken over");
        write(transaction.objectStore("files"), transaction.objectStore("blocks"));
      } catch (error) {
        refusal = error;
        transaction.abort();
      }
    };
    await finished(transaction).catch((error) => Promise.reject(refusal ?? error));
  }
}
