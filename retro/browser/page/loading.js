// Fetches and starts Python, with a bar that follows the bytes.

/** The build writes these into the page. Sizes are in bytes, by address. */
const build = /** @type {{runtime: string, packages: string[], sizes: Record<string, number>}} */ (
  JSON.parse(document.getElementById("loading")?.dataset.build ?? "")
);
const DOWNLOAD_SHARE = 0.9; // of the bar; the rest is for starting

/** @param {string} path */
const address = (path) => new URL(path, document.baseURI).href;

/** @param {(share: number) => void} report @returns {Promise<import("pyodide").PyodideAPI>} */
export async function loadPython(report) {
  const total = Object.values(build.sizes).reduce((sum, size) => sum + size);
  const responses = new Map(
    Object.keys(build.sizes).map((at) => [address(at), fetch(address(at))]),
  );
  let received = 0;
  const counted = Object.entries(build.sizes).map(async ([path, size]) => {
    const response = await responses.get(address(path));
    if (!response?.ok || !response.body) throw new Error(`${path}: ${response?.status}`);
    let left = size;
    for await (const piece of /** @type {any} */ (response.clone().body)) {
      left -= piece.length;
      received += piece.length;
      report((received / total) * DOWNLOAD_SHARE);
    }
    if (left) throw new Error(`${path} is incomplete`);
  });

  // Pyodide fetches its own parts, tells no progress, and waits for ever if one fails.
  const plainFetch = fetch;
  globalThis.fetch = (input, options) => responses.get(String(input)) ?? plainFetch(input, options);
  try {
    const [pyodide] = await Promise.all([start(), ...counted]);
    return pyodide;
  } finally {
    globalThis.fetch = plainFetch;
  }
}

async function start() {
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(address(`${build.runtime}pyodide.mjs`));
  const pyodide = await loadPyodide({ indexURL: address(build.runtime) });
  for (const path of build.packages) {
    const archive = await (await fetch(address(path))).arrayBuffer();
    pyodide.unpackArchive(archive, "zip", {
      extractDir: pyodide.runPython("import site; site.getsitepackages()[0]"),
    });
  }
  return pyodide;
}
