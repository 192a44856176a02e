"""The page in Chromium, beside a bare page that only loads Pyodide and imports numpy."""

import gzip
import importlib.util
import shutil
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from website import build, chromium, npm, server

from benchmarks.report import Row, UnavailableError, against

STARTS = 7
PRESSES = 30
IDLE_SECONDS = 10
MEGABYTES_LIMIT = 14
MAG = "retro/?game=mag&seed=s9"  # no foe comes near

BARE_PAGE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
const wheel = fetch("numpy.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await wheel, "wheel");
pyodide.runPython("import numpy");
document.getElementById("loading").hidden = true;
</script><div id="loading"></div>"""
WATCH_START = """new MutationObserver(() => {
    if (document.getElementById("loading")?.hidden) window.started ??= performance.now();
}).observe(document, {attributes: true, subtree: true})"""
# The page's own listener comes first, and has drawn the answer when this one is called.
WATCH_KEYS = """() => {
    const { prototype } = CanvasRenderingContext2D, put = prototype.putImageData;
    let painted = 0;
    prototype.putImageData = function (...part) {
        painted = performance.now();
        put.apply(this, part);
    };
    addEventListener("keydown", ({ timeStamp }) => {
        window.took = painted > timeStamp ? performance.now() - timeStamp : -1;
    });
}"""
# Chromium never hides a tab that Playwright drives.
HIDE = """Object.defineProperty(document, "hidden", {value: true});
document.dispatchEvent(new Event("visibilitychange"))"""


def measure() -> Iterator[Row]:
    if not (chromium.find() and shutil.which("npm") and importlib.util.find_spec("playwright")):
        raise UnavailableError("it needs Chromium, npm and Playwright")
    from playwright.sync_api import sync_playwright

    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        root = Path(scratch)
        build.build(root / "retro")
        _build_bare_page(root / "bare")
        yield _size(root / "retro")
        with server.serving(root) as address:
            yield from _starts(playwright, address)
            with playwright.chromium.launch(**chromium.launch_options()) as browser:
                page = _opened(browser, address + MAG)
                _press(page, "A", "Enter", "Space", "Alt+c", "F3", "Escape")
                yield from _keys(page)
                yield from _idle(browser, page)


def _build_bare_page(folder: Path) -> None:
    shutil.copytree(npm.MODULES / "pyodide", folder)
    wheels = build.download_wheels(folder / "wheels")
    next(each for each in wheels if each.name.startswith("numpy")).rename(folder / "numpy.zip")
    (folder / "index.html").write_text(BARE_PAGE)


def _size(folder: Path) -> Row:
    files = (path for path in folder.rglob("*") if path.is_file())
    megabytes = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6
    return _at_most("The page, gzipped", megabytes, MEGABYTES_LIMIT, "MB")


def _starts(playwright: Any, address: str) -> Iterator[Row]:
    def seconds(path: str) -> float:
        with playwright.chromium.launch(**chromium.launch_options()) as browser:
            return float(_opened(browser, address + path).evaluate("started")) / 1000

    rounds = [[seconds(path) for path in ("bare/", "retro/", MAG)] for _ in range(STARTS)]
    bare, launcher, mag = map(statistics.median, zip(*rounds, strict=True))
    yield against("The page's first picture, the launcher", launcher, bare, "s", 1.3)
    yield against("The page's first picture, a link to MAG", mag, bare, "s", 1.3)


def _keys(page: Any) -> Iterator[Row]:
    def milliseconds(key: str) -> float:
        _press(page, key)
        return float(page.evaluate("took"))

    page.evaluate(WATCH_KEYS)
    steps = [milliseconds(key) for key in ("ArrowLeft", "ArrowRight") * (PRESSES // 2)]
    pages = []
    for _ in range(PRESSES // 2):
        pages.append(milliseconds("F1"))
        _press(page, "Escape")
    for what, times, limit in ("a step", steps, 20), ("a whole new page", pages, 50):
        if min(times) < 0:
            raise UnavailableError(f"MAG did not answer every key for {what}")
        work = f"Key to picture in the page, CRT at 1280 x 960, {what}"
        yield _at_most(work, statistics.median(times), limit, "ms")


def _idle(browser: Any, page: Any) -> Iterator[Row]:
    session = browser.new_browser_cdp_session()

    def percent() -> float:
        """Of all Chromium's processes, once the player has been at rest for a while."""
        used = []
        for _ in range(2):
            page.wait_for_timeout(IDLE_SECONDS * 1000)
            processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
            used.append(sum(float(process["cpuTime"]) for process in processes))
        return (used[1] - used[0]) / IDLE_SECONDS * 100

    yield _at_most("A waiting MAG in the page", percent(), 2, "% of a core")
    page.evaluate(HIDE)
    hidden = percent()
    page.goto("about:blank")
    blank = f"{percent():.2g} % for a blank tab"
    yield Row("The same in a hidden tab", f"{hidden:.2g} % of a core", blank)


def _opened(browser: Any, address: str) -> Any:
    page = browser.new_page(viewport={"width": 1280, "height": 960})
    page.add_init_script(WATCH_START)
    page.goto(address)
    page.wait_for_selector(chromium.STARTED, state="attached")
    return page


def _press(page: Any, *keys: str) -> None:
    for key in keys:
        page.keyboard.press(key)
        page.wait_for_timeout(400)


def _at_most(work: str, figure: float, limit: float, unit: str) -> Row:
    return Row(work, f"{figure:.3g} {unit}", target=f"at most {limit} {unit}", met=figure <= limit)
