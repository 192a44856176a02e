"""The built page on a loopback server, in a real Chromium."""

import base64
import importlib
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
FOLDER = "any/old path"  # the page must work wherever it is put
PATIENCE_MS = 60_000


def lacking(what):
    if os.environ.get("RETRO_REQUIRE_BROWSERS"):
        pytest.fail(f"{what} is missing")
    pytest.skip(f"needs {what}")


def website(name):
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "tools")
        return importlib.import_module(f"website.{name}")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A server's root, with the page in `FOLDER`. $RETRO_WEB names a build to use instead."""
    root = tmp_path_factory.mktemp("site")
    if built := os.environ.get("RETRO_WEB"):
        shutil.copytree(built, root / FOLDER)
    elif shutil.which("npm"):
        subprocess.run([sys.executable, ROOT / "tools/web.py", "--into", root / FOLDER], check=True)
    else:
        lacking("npm")
    return root


@pytest.fixture(scope="module")
def playwright():
    if not importlib.util.find_spec("playwright"):
        lacking("Playwright")
    if not website("chromium").find():
        lacking("Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def address(playwright, site):
    with website("server").serving(site) as root:
        yield f"{root}{FOLDER.replace(' ', '%20')}/"


@pytest.fixture(scope="module")
def browser(playwright):
    with playwright.chromium.launch(**website("chromium").launch_options()) as launched:
        yield launched


@pytest.fixture
def new_profile(browser):
    """Makes a browser's storage with nothing in it."""
    made = []

    def make(**options):
        made.append(browser.new_context(**{"viewport": {"width": 960, "height": 720}} | options))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def visit(new_profile, address):
    """Opens the page in a new tab, and waits for its first picture. No tab may raise an error."""
    tabs = []

    def open_tab(query="", profile=None, *, at=address, wait=True):
        tabs.append(tab := Tab((profile or new_profile()).new_page()))
        tab.page.goto(at + query)
        return tab.started() if wait else tab

    yield open_tab
    assert [error for tab in tabs for error in tab.errors] == []


class Tab:
    def __init__(self, page):
        self.page, self.profile, self.errors = page, page.context, []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: print(line.text))

    def started(self):
        self.page.wait_for_selector(website("chromium").STARTED, state="attached")
        return self

    def reload(self):
        self.page.reload()
        return self.started()

    def type(self, keys):
        """Keys have Playwright's names."""
        for key in keys.split():
            self.page.keyboard.press(key)

    def python(self, code):
        """The value of the code's last line. `app` is the running `App`."""
        code = f"from retro.browser.start import app\n{code}"
        run = "code => pyodide.runPythonAsync(code).then(value => value?.toJs?.() ?? value)"
        return self.page.evaluate(run, code)

    def until(self, expression):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while time.monotonic() < deadline:
            if self.python(f"bool({expression})"):
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"never true: {expression}\n{self.shown}\n{self.log}")

    def settle(self):
        """Wait until the game wants a key."""
        self.until("app.stack.scene.session.idle or not app.stack.scene.session.running")
        return self

    @property
    def text(self):
        return self.page.text_content("#screen")

    @property
    def log(self):
        return self.page.get_by_role("log").text_content()

    @property
    def lines(self):
        """The whole picture, with its menus and notices."""
        return self.python("app.stack.picture().lines()")

    @property
    def shown(self):
        return "\n".join(self.lines)

    @property
    def keys(self):
        """Those that the game has taken."""
        return self.python("list(app.stack.scene.session.replay().keys)")

    def wait_to_see(self, words):
        self.until(
            f"{words.lower()!r} in ' '.join(' '.join(app.stack.picture().lines()).split()).lower()"
        )

    def wait_to_hear(self, words):
        """The log keeps a notice that a slow machine might not see in time."""
        self.until(f"{words!r} in __import__('js').document.getElementById('log').textContent")

    def point_at(self, words):
        """Where on the page these words begin."""
        self.wait_to_see(words)
        lines = [line.lower() for line in self.lines]
        row = next(n for n, line in enumerate(lines) if words.lower() in line)
        return self.point_in(row, lines[row].index(words.lower()))

    def point_in(self, row, column):
        x, y = self.python(f"""
from retro.video.monitor import layout_of
screen = app.stack.picture()
layout = layout_of(screen, app.context.host.monitor.buffer.shape[1::-1], app.context.look)
[a.offset + (a.before + (n + 0.5) * a.cell) * a.scale for a, n in zip(layout, ({column}, {row}))]
""")
        box, ratio = (
            self.page.locator("#picture").bounding_box(),
            self.page.evaluate("devicePixelRatio"),
        )
        return box["x"] + x / ratio, box["y"] + y / ratio

    def click(self, words):
        self.page.mouse.click(*self.point_at(words))

    def tap(self, words):
        self.page.touchscreen.tap(*self.point_at(words))

    def enter_dungeon(self):
        self.settle().type("A l Enter")
        self.settle().type("Space")  # which closes the card of first steps
        self.wait_to_see("Level: 1")
        return self.settle()

    def drop(self, *paths):
        files = {path.name: base64.b64encode(path.read_bytes()).decode() for path in paths}
        self.page.evaluate(
            """files => {
                const dataTransfer = new DataTransfer();
                for (const [name, data] of Object.entries(files))
                    dataTransfer.items.add(new File([Uint8Array.fromBase64(data)], name));
                document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
            }""",
            files,
        )

    def download(self, line, folder):
        """Choose a line of the menu, and keep the file that it gives."""
        self.type("Alt+o")
        with self.page.expect_download() as waiting:
            self.click(f"{line} ")  # and not a notice that ends with those words
        self.type("Alt+o")
        waiting.value.save_as(path := folder / waiting.value.suggested_filename)
        return path
