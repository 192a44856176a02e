// Files that the player drops, picks, fetches or is given, and the pictures in them.

const REQUEST_MS = 40_000;
const GLANCE_MS = 50;

/** @typedef {{path: string, file: File}} Given `path` starts with the name of what was dropped */

/** @param {(files: Promise<Given[]>) => void} take */
export function watchDrops(take) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
    const found = items.map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? filesIn(entry) : named([item.getAsFile()]);
    });
    take(Promise.all(found).then((lists) => lists.flat()));
  });
}

/** @param {(files: Promise<Given[]>) => void} take */
export function pickFiles(take) {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  picker.addEventListener("change", () => take(Promise.resolve(named([...(picker.files ?? [])]))));
  picker.click();
}

/** @param {(File | null)[]} files @returns {Given[]} */
function named(files) {
  return files.filter((file) => file !== null).map((file) => ({ path: file.name, file }));
}

/** @param {FileSystemEntry} entry @returns {Promise<Given[]>} */
async function filesIn(entry) {
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((...ends) =>
      /** @type {FileSystemFileEntry} */ (entry).file(...ends),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((...ends) => reader.readEntries(...ends));
    if (!entries.length) return found;
    found.push(...(await Promise.all(entries.map(filesIn))).flat());
  }
}

/** Hand a file to the browser's downloads. @param {string} name @param {Blob} contents */
export function download(name, contents) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Reading stops once the body is over `limit` bytes.
 * @param {string} url @param {number} limit @param {() => boolean} isCancelled
 */
export async function request(url, limit, isCancelled) {
  const cancel = new AbortController();
  const watch = setInterval(() => isCancelled() && cancel.abort(), GLANCE_MS);
  try {
    const signal = AbortSignal.any([cancel.signal, AbortSignal.timeout(REQUEST_MS)]);
    const response = await fetch(url, {
      signal,
      credentials: "omit",
      referrerPolicy: "no-referrer",
    });
    const pieces = [];
    let size = 0;
    for await (const piece of response.body ?? []) {
      pieces.push(piece);
      size += piece.length;
      if (size > limit) break;
    }
    const retryAfter = response.headers.get("Retry-After") ?? "";
    return { status: response.status, retryAfter, body: await new Blob(pieces).arrayBuffer() };
  } finally {
    clearInterval(watch);
  }
}

/** The pixels as the file has them, with no colour profile applied. @param {Blob} file */
export async function decodePicture(file) {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no canvas");
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}
