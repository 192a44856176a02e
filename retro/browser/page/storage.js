// Keeps a folder of Pyodide's file system in IndexedDB, whatever files are in it.
//
// A file is stored in blocks, so a key added to a long log writes one block. Each transaction holds
// the whole folder as it was between two frames. A closing page cannot wait for a transaction, so
// it leaves what is unconfirmed in localStorage, where the next page finds it.

const DATABASE = "retro";
const LEFTOVER = "retro-unconfirmed-";
const BLOCK = 8192;
const RETRY_MS = 5000;

/**
 * @typedef {{usedBytes: number, mtime: number, mode: number, contents: any}} FileNode Emscripten's
 * @typedef {{path: string, size: number, mtime: number, revision: number}} Entry
 * @typedef {Entry & {from: number, bytes: Uint8Array}} Change a size of -1 removes the file
 */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} path @param {number} from */
const blocksOf = (path, from) => IDBKeyRange.bound([path, from], [path, Infinity]);

export class Storage {
  /** Why the last attempt to store failed, as the name of the browser's error, or "". */
  fault = "";
  #fs;
  #root;
  #tried;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Map<string, {node?: FileNode, size: number, revision: number}>} as last handed over */
  #known = new Map();
  /** @type {WeakMap<FileNode, number>} the first byte that has been written since */
  #writtenFrom = new WeakMap();
  /** @type {Change[]} */
  #unconfirmed = [];
  /** @type {Set<string>} leftovers that have been read, and may go once they are stored */
  #adopted = new Set();
  /** @type {Promise<void> | undefined} */
  #storing;
  #retryAt = 0;
  #isUnread = false; // then nothing is stored, since that could overwrite games that were not seen

  /** @param {any} fs Emscripten's @param {string} root @param {() => void} tried hears of each attempt */
  constructor(fs, root, tried) {
    this.#tried = tried;
    this.#fs = fs;
    this.#root = root;
    fs.mkdirTree(root);
    const write = fs.write;
    fs.write = (/** @type {any[]} */ ...call) => {
      const [stream, , , , position] = call;
      const count = write(...call);
      const from = position ?? stream.position - count;
      this.#writtenFrom.set(
        stream.node,
        Math.min(from, this.#writtenFrom.get(stream.node) ?? from),
      );
      return count;
    };
  }

  /** Take over what other pages have stored, except for files that this one has changed since. */
  async load() {
    this.#retryAt = 0;
    this.store();
    while (this.#storing) await this.#storing;
    if (this.#isUnread) return;
    try {
      await this.#loadDatabase();
      this.#adoptLeftovers();
    } catch (error) {
      this.#isUnread = true;
      this.#fail(error);
    }
  }

  /** Whether all that `store` has seen is in the database. */
  get isSettled() {
    return !(this.#storing || this.fault);
  }

  /** Begin to store whatever has changed. */
  store() {
    if (this.#isUnread || this.#storing || performance.now() < this.#retryAt) return;
    this.#unconfirmed = this.#takeChanges();
    if (!this.#unconfirmed.length) return;
    this.#storing = this.#commit(this.#unconfirmed).then(() => {
      this.#storing = undefined;
      this.store();
      this.#tried();
    });
  }

  /** The page is closing. */
  leave() {
    this.store();
    const changes = [...this.#unconfirmed, ...this.#takeChanges()];
    if (this.#isUnread || !changes.length) return;
    const text = JSON.stringify(changes.map((each) => ({ ...each, bytes: each.bytes.toBase64() })));
    localStorage.setItem(LEFTOVER + Date.now(), text);
    this.#dropAdopted(this.#adopted);
  }

  async #open() {
    if (!this.#database) {
      const opening = indexedDB.open(DATABASE, 1);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore("files", { keyPath: "path" });
        opening.result.createObjectStore("blocks");
      };
      this.#database = await result(opening);
      this.#database.onclose = () => {
        // The player has cleared the site's data, so every file has to be stored anew.
        this.#database = undefined;
        this.#known.clear();
      };
    }
    return this.#database;
  }

  async #loadDatabase() {
    const transaction = (await this.#open()).transaction(["files", "blocks"]);
    /** @type {Entry[]} */
    const entries = await result(transaction.objectStore("files").getAll());
    const present = this.#files();
    const isOurs = (/** @type {string} */ path) => this.#changedFrom(path, present.get(path)) >= 0;
    const stored = new Set(entries.map((entry) => entry.path));
    for (const path of [...this.#known.keys()]) {
      if (stored.has(path) || isOurs(path)) continue;
      this.#remove(path);
      this.#known.delete(path);
    }
    const newer = entries.filter(
      ({ path, revision }) => revision !== this.#known.get(path)?.revision && !isOurs(path),
    );
    const reading = newer.map(async (entry) => {
      const blocks = await result(
        transaction.objectStore("blocks").getAll(blocksOf(entry.path, 0)),
      );
      const bytes = new Uint8Array(entry.size);
      for (const [number, block] of blocks.entries()) bytes.set(block, number * BLOCK);
      const node = this.#write({ ...entry, from: 0, bytes });
      this.#writtenFrom.delete(node);
      this.#known.set(entry.path, { node, size: entry.size, revision: entry.revision });
    });
    await Promise.all(reading);
  }

  #adoptLeftovers() {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(LEFTOVER));
    for (const name of names.filter((each) => !this.#adopted.has(each)).sort()) {
      for (const change of JSON.parse(localStorage.getItem(name) ?? "[]")) {
        if (change.size < 0) this.#remove(change.path);
        else this.#write({ ...change, bytes: Uint8Array.fromBase64(change.bytes) });
      }
      this.#adopted.add(name);
    }
    this.#retryAt = 0;
    this.store();
    if (!this.#storing) this.#dropAdopted(this.#adopted);
  }

  /** @param {Iterable<string>} names */
  #dropAdopted(names) {
    for (const name of names) {
      localStorage.removeItem(name);
      this.#adopted.delete(name);
    }
  }

  /** @param {Change} change @returns {FileNode} */
  #write({ path, size, mtime, from, bytes }) {
    const whole = `${this.#root}/${path}`;
    this.#fs.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
    const stream = this.#fs.open(whole, "a");
    this.#fs.truncate(whole, from);
    this.#fs.write(stream, bytes, 0, size - from);
    this.#fs.close(stream);
    this.#fs.utime(whole, mtime, mtime);
    return stream.node;
  }

  /** With the folders that this leaves empty, as they would be after a reload. @param {string} path */
  #remove(path) {
    try {
      this.#fs.unlink(`${this.#root}/${path}`);
      for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1)) {
        this.#fs.rmdir(`${this.#root}/${path.slice(0, end)}`);
      }
    } catch {
      // The file was gone, or the folder holds others.
    }
  }

  /** Every file, by its path under the root. */
  #files() {
    /** @type {Map<string, FileNode>} */
    const found = new Map();
    /** @param {FileNode} folder @param {string} prefix */
    const walk = (folder, prefix) => {
      for (const [name, node] of Object.entries(folder.contents)) {
        if (this.#fs.isDir(node.mode)) walk(node, `${prefix}${name}/`);
        else if (this.#fs.isFile(node.mode)) found.set(prefix + name, node);
      }
    };
    walk(this.#fs.lookupPath(this.#root).node, "");
    return found;
  }

  /** The first byte that differs from what was handed over, or -1. @param {string} path @param {FileNode} [node] */
  #changedFrom(path, node) {
    const known = this.#known.get(path);
    if (!node) return known ? 0 : -1;
    if (node !== known?.node) return 0;
    const written = this.#writtenFrom.get(node);
    if (written === undefined && node.usedBytes === known.size) return -1;
    return Math.min(written ?? Infinity, node.usedBytes, known.size);
  }

  #takeChanges() {
    const files = this.#files();
    /** @type {Change[]} */
    const changes = [];
    // Removals come first, since a folder may have taken the name of a file.
    for (const path of [...this.#known.keys()].filter((each) => !files.has(each))) {
      changes.push({ path, size: -1, mtime: 0, revision: 0, from: 0, bytes: new Uint8Array() });
      this.#known.delete(path);
    }
    for (const [path, node] of files) {
      const first = this.#changedFrom(path, node);
      if (first < 0) continue;
      const [from, size, revision] = [first - (first % BLOCK), node.usedBytes, Math.random()];
      const bytes = new Uint8Array(node.contents?.subarray(from, size) ?? []);
      changes.push({ path, size, mtime: node.mtime, revision, from, bytes });
      this.#known.set(path, { node, size, revision });
      this.#writtenFrom.delete(node);
    }
    return changes;
  }

  /** @param {Change[]} changes */
  async #commit(changes) {
    const adopted = [...this.#adopted];
    try {
      const transaction = (await this.#open()).transaction(["files", "blocks"], "readwrite");
      const [files, blocks] = [transaction.objectStore("files"), transaction.objectStore("blocks")];
      for (const { from, bytes, ...entry } of changes) {
        blocks.delete(blocksOf(entry.path, from));
        if (entry.size < 0) files.delete(entry.path);
        else files.put(entry);
        for (let at = 0; at < bytes.length; at += BLOCK) {
          blocks.put(bytes.slice(at, at + BLOCK), [entry.path, from + at]);
        }
      }
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        transaction.commit();
      });
      this.fault = "";
      this.#dropAdopted(adopted);
    } catch (error) {
      for (const { path } of changes) this.#known.set(path, { size: 0, revision: 0 });
      this.#fail(error);
    }
    this.#unconfirmed = [];
  }

  /** @param {unknown} error */
  #fail(error) {
    this.fault = error instanceof Error ? error.name : "UnknownError";
    this.#retryAt = performance.now() + RETRY_MS;
  }
}
