// Starts Python and gives it the page. `retro/browser/bridge.py` describes what Python may call.

import { showButtons } from "./buttons.js";
import { decodePicture, download, pickFiles, request, watchDrops } from "./files.js";
import { controllers, watchKeys, watchPointer } from "./input.js";
import { loadPython } from "./loading.js";
import * as locks from "./locks.js";
import { Picture } from "./picture.js";
import { AudioQueue } from "./sound.js";
import { Storage } from "./storage.js";

const HOME = "/retro";
const CONTROLLER_MS = 16; // a controller sends no events, so it is looked at this often
const LONG_REST_SECONDS = 0.5;
const MOST_SPOKEN = 50; // lines that the log keeps

/** @typedef {import("pyodide/ffi").PyBuffer} Bytes */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {Bytes} bytes */
const blobOf = (bytes) => new Blob([bytes.toJs()]);
/** A promise as Python waits for it. @param {Promise<unknown>} promise */
const pending = (promise) => ({
  /** @param {import("pyodide/ffi").PyCallable} hear */
  tell(hear) {
    const own = /** @type {any} */ (hear.copy());
    promise.then(own, (error) => own(undefined, String(error))).finally(() => own.destroy());
  },
});

/** @param {(sentence: string) => void} say tells the player why there is no game */
export async function run(say) {
  const pyodide = await loadPython((share) => {
    /** @type {HTMLProgressElement} */ (element("progress")).value = share;
  });
  Object.assign(globalThis, { pyodide }); // for the developer's console
  try {
    const page = new Page(pyodide.FS);
    await page.load();
    await pyodide.pyimport("retro.browser.start").start.callPromising(page);
  } catch (error) {
    console.error(error);
    say("The games have stopped because of a fault of ours. Reload this page to play on.");
  }
}

class Page {
  home = HOME;
  address = location.href;
  canFillScreen = Boolean(document.fullscreenEnabled);
  picture;
  storage;
  #field = /** @type {HTMLInputElement} */ (element("keys"));
  /** @type {unknown[][]} */
  #events = [];
  #wake = () => {};
  #storageFault = "";
  #controllers = "[]";
  #hasController = false;
  #hasAskedToPersist = false;
  /** @type {File[]} those that were last dropped or picked */
  #given = [];

  /** @param {unknown} fs */
  constructor(fs) {
    const canvas = /** @type {HTMLCanvasElement} */ (element("picture"));
    this.picture = new Picture(canvas, () => this.#wake());
    this.storage = new Storage(fs, HOME, () => this.#afterStoring());
  }

  async load() {
    await this.storage.load();
    this.#afterStoring();
  }

  /** @type {import("./input.js").Report} */
  #report = (...event) => {
    this.#events.push(event);
    this.#wake();
  };

  /** @param {import("pyodide/ffi").PyCallable} nameOf */
  listen(nameOf) {
    const { body } = document;
    const canvas = element("picture");
    watchKeys(this.#field, /** @type {any} */ (nameOf.copy()), this.#report, () => {
      body.classList.add("outside");
      element("commands").querySelector("button")?.focus();
    });
    watchPointer(canvas, (event) => this.picture.pointOf(event), this.#report);
    element("by-ear").addEventListener("click", () => {
      this.#report("perform", "speech_keys");
      this.#field.focus();
    });
    watchDrops(this.#takeFiles);
    this.#field.addEventListener("focus", () => body.classList.remove("outside"));
    canvas.addEventListener("pointerdown", () => this.#field.focus());
    body.classList.toggle("touched", matchMedia("(pointer: coarse)").matches);
    addEventListener("pointerup", ({ pointerType }) => {
      if (pointerType === "touch") body.classList.add("touched");
    });
    document.addEventListener("fullscreenchange", this.#reportFullscreen);
    document.addEventListener("visibilitychange", () => this.#report("release", null));
    // Python's work is done in microtasks, so it has closed the game before the second listener.
    addEventListener("pagehide", () => this.#report("leave"));
    addEventListener("pagehide", () => this.storage.leave());
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    this.#field.focus();
  }

  /** The first picture is up. */
  begin() {
    element("loading").hidden = true;
    navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
  }

  #noteController = () => {
    this.#hasController = true;
    this.#wake();
  };

  takeEvents() {
    if (this.#hasController && !document.hidden) {
      const now = JSON.stringify(controllers());
      if (now !== this.#controllers) this.#events.push(["controllers", JSON.parse(now)]);
      this.#controllers = now;
      this.#hasController = now !== "[]";
    }
    return JSON.stringify(this.#events.splice(0));
  }

  /** Until input comes, and if the page can be seen, for at most this long. @param {number} seconds */
  rest(seconds) {
    this.storage.store();
    this.#afterStoring();
    // While anyone listens for a controller, Chromium looks for one 250 times a second.
    const isAtRest = document.hidden || seconds > LONG_REST_SECONDS;
    if (isAtRest && !this.#hasController) {
      removeEventListener("gamepadconnected", this.#noteController);
    } else addEventListener("gamepadconnected", this.#noteController);
    const { promise, resolve } = Promise.withResolvers();
    const ms = Math.min(Math.ceil(seconds * 1000), this.#hasController ? CONTROLLER_MS : Infinity);
    const timer = document.hidden ? undefined : setTimeout(resolve, ms);
    this.#wake = () => {
      clearTimeout(timer);
      resolve(undefined);
    };
    if (this.#events.length) this.#wake();
    return pending(promise);
  }

  /** Call a function on a stack of its own. @param {import("pyodide/ffi").PyCallable} work */
  spawn(work) {
    const own = /** @type {typeof work} */ (work.copy());
    queueMicrotask(() => own.callPromising().finally(() => own.destroy()));
  }

  /** @param {number} seconds */
  sleep(seconds) {
    return pending(new Promise((resolve) => setTimeout(resolve, seconds * 1000)));
  }

  /** @param {string} url @param {number} limit @param {import("pyodide/ffi").PyCallable} isCancelled */
  request(url, limit, isCancelled) {
    const own = /** @type {typeof isCancelled} */ (isCancelled.copy());
    return pending(request(url, limit, () => own.call(null)).finally(() => own.destroy()));
  }

  /** @param {string} name */
  lock(name) {
    const locking = async () => {
      if (!(await locks.acquire(name))) return false;
      await this.storage.load(); // another tab may have played this game since
      if (!this.#hasAskedToPersist) navigator.storage?.persist().catch(console.warn);
      this.#hasAskedToPersist = true;
      return true;
    };
    return pending(locking());
  }

  /** @param {string} name */
  unlock(name) {
    locks.releaseLater(name);
  }

  #afterStoring() {
    if (this.storage.isSettled) locks.releaseUnneeded();
    if (this.storage.fault === this.#storageFault) return;
    this.#storageFault = this.storage.fault;
    this.#report("storage", this.storage.fault);
  }

  /** @param {string} title @param {string} address */
  setScene(title, address) {
    document.title = title;
    history.replaceState(null, "", address);
  }

  /** @param {string} text */
  setText(text) {
    element("screen").textContent = text;
  }

  /** @param {string} sentence */
  say(sentence) {
    const log = element("log");
    // A screen reader passes over a sentence that is the same as the one before.
    const text = log.lastChild?.textContent === sentence ? `${sentence}\u00a0` : sentence;
    log.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (log.childElementCount > MOST_SPOKEN) log.firstElementChild?.remove();
  }

  /** @param {string} group @param {string} buttons as JSON */
  setButtons(group, buttons) {
    showButtons(element(group), JSON.parse(buttons), this.#field, this.#report);
  }

  /** @param {boolean} on */
  setFullscreen(on) {
    // The games need Esc, for which Firefox has an option and Chromium a call. Holding Esc down
    // still leaves the full screen.
    const options = /** @type {FullscreenOptions} */ ({ keyboardLock: "browser" });
    const root = document.documentElement;
    (on ? root.requestFullscreen(options) : document.exitFullscreen()).catch(
      this.#reportFullscreen,
    );
    if (on) /** @type {any} */ (navigator).keyboard?.lock(["Escape"]).catch(console.warn);
  }

  #reportFullscreen = () => this.#report("fullscreen", Boolean(document.fullscreenElement));

  /** @param {number} rate */
  openSound(rate) {
    return new AudioQueue(rate);
  }

  /** @param {string} text */
  copy(text) {
    return pending((async () => navigator.clipboard.writeText(text))());
  }

  /** @param {string} name @param {Bytes} contents */
  download(name, contents) {
    download(name, blobOf(contents));
  }

  pickFiles() {
    pickFiles(this.#takeFiles);
  }

  /** @param {Promise<import("./files.js").Given[]>} finding */
  #takeFiles = async (finding) => {
    const files = await finding;
    if (!files.length) return;
    this.#given = files.map(({ file }) => file);
    this.#report(
      "files",
      Object.fromEntries(files.map(({ path, file }, at) => [path, [at, file.size]])),
    );
  };

  /** @param {number} number */
  readGiven(number) {
    return pending(this.#given[number].arrayBuffer());
  }

  /** @param {Bytes} file */
  decodePicture(file) {
    return pending(decodePicture(blobOf(file)));
  }

  /** @param {Bytes} pixels rows of red, green, blue and alpha @param {number} width @param {number} height */
  encodePicture(pixels, width, height) {
    const canvas = new OffscreenCanvas(width, height);
    const image = new ImageData(new Uint8ClampedArray(pixels.toJs().buffer), width, height);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return pending(canvas.convertToBlob().then((file) => file.arrayBuffer()));
  }
}
