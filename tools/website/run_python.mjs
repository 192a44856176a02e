// Runs a script in the page's own Python: node run_python.mjs SCRIPT FOLDER ARGUMENT...
// The script's working directory is FOLDER.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder, ...rest] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/build", folder);
pyodide.FS.chdir("/build");
pyodide.pyimport("sys").argv = pyodide.toPy([script, ...rest]);
try {
  pyodide.runPython(readFileSync(script, "utf8"), { filename: script });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
