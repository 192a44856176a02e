"""Files that come into the page, and the sentences that it gives when it cannot start."""

import os
import re
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

import pytest
from PIL import Image

import retro
from retro.originals.sources import HOST
from retro.store.saves import export_game
from tests.browser.conftest import FOLDER, ROOT, lacking, website

MAG = "?game=mag&seed=s7"


def test_a_font_and_tiles_are_still_there_next_time(visit, tmp_path):
    sheet = tmp_path / "sheet.png"
    subprocess.run([sys.executable, "-m", "retro", "charset", "convert", "vga", sheet], check=True)
    tab = visit(MAG).enter_dungeon()
    tab.type("Alt+o")
    with tab.page.expect_file_chooser() as asking:
        tab.click("Open a file")
    asking.value.set_files(sheet)
    tab.wait_to_hear("sheet.png")
    tab.drop(ROOT / "charsets/tiles.png", ROOT / "charsets/tiles.txt")
    tab.wait_to_hear("The tiles are now tiles.")
    tab.reload()
    glyphs = tab.python("app.context.fonts['mag'].charset.glyphs.tobytes().hex()")
    assert glyphs == retro.load_charset(sheet).glyphs.tobytes().hex()
    assert "/chosen/" in tab.python("app.context.settings.tile_set")
    assert tab.python("app.stack.picture().tiles is not None")
    assert not tab.python("any(each.is_error for each in app.context.notices.current)")
    shot = Image.open(tab.download("Screenshot", tmp_path))
    assert shot.size == (960, 720)


def test_a_bad_file_gets_a_line_and_is_not_kept(visit, save):
    tab = visit(MAG).enter_dungeon()
    png = (ROOT / "charsets/tiles.png").read_bytes()
    for name, data in {"cut.png": png[:60], "x.replay": b"junk", "x.ttf": b"\0\1\0\0" * 99}.items():
        tab.drop(save(data, name))
        tab.wait_to_hear(f"{name}:")
    assert "chosen/" not in tab.log
    assert tab.python("len(list(app.context.home.glob('chosen/*')))") == 0


def test_a_game_exported_on_the_desktop_goes_on_in_the_page(visit, home, tmp_path):
    with retro.start("mag", seed="s9", home=home) as game:
        for key in "A", "return", "space", "s", "s":
            game.press(key)
        text = game.text()
    export_game(home, "mag", tmp_path / "game.save")
    tab = visit()
    tab.drop(tmp_path / "game.save")
    tab.wait_to_hear("Imported game.save")
    assert tab.text == text
    assert tab.reload().text == text


def test_the_originals_are_downloaded_on_request(visit, new_profile, full_mirror):
    def answer(route):
        body = full_mirror.files.get(urlsplit(route.request.url).path)
        headers = {"Access-Control-Allow-Origin": "*"}
        route.fulfill(status=404 if body is None else 200, body=body or b"", headers=headers)

    (profile := new_profile(service_workers="block")).route(f"{HOST}/**", lambda r: r.abort())
    tab = visit("", profile)
    tab.type("d Enter")
    tab.wait_to_hear("no connection")
    tab.until("not app.context.dialogs")
    profile.route(f"{HOST}/**", answer)
    tab.type("d Enter")
    tab.wait_to_hear("Downloaded")
    assert "Download the originals" not in tab.reload().shown


@pytest.mark.parametrize("part", ["*.wasm", "retro.zip", "main.js", "pyodide.asm.mjs"])
def test_a_download_that_fails_gets_a_sentence(visit, new_profile, part):
    (profile := new_profile()).route(f"**/{part}", lambda route: route.fulfill(status=404))
    tab = visit("", profile, wait=False)
    tab.page.get_by_text("could not be downloaded").wait_for()
    assert tab.page.evaluate("document.images[0].decode().then(() => true)")
    tab.page.close()
    tab.errors.clear()


def test_a_browser_without_jspi_gets_a_sentence(visit, new_profile):
    (profile := new_profile()).add_init_script("delete WebAssembly.Suspending")
    page = visit("", profile, wait=False).page
    assert "it lacks JSPI" in page.inner_text("#status")


FIREFOX_PAGE = """<iframe width=800 height=600 src="%s/?game=mag&seed=s7"></iframe><script>
const press = key =>
    frames[0].document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
setInterval(() => {
    const text = frames[0].document.getElementById("screen")?.textContent;
    if (text?.includes("Level: 1")) fetch("told?" + encodeURIComponent(text));
    else if (text) ["A", "Enter"].forEach(press);
}, 500);
</script>"""


def test_a_game_starts_in_firefox(site, tmp_path):
    """Playwright drives only its own build of Firefox, so a page of ours does the driving."""
    firefox = shutil.which("firefox-esr") or shutil.which("firefox") or lacking("Firefox")
    told, heard = [], threading.Event()

    class Handler(website("server").Handler):
        def do_GET(self):  # noqa: N802
            if self.path.startswith("/told?"):
                told.append(unquote(self.path))
                heard.set()
            super().do_GET()

    (site / "firefox.html").write_text(FIREFOX_PAGE % FOLDER)
    (tmp_path / "user.js").write_text('user_pref("network.dns.disabled", true);\n')
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        command = [firefox, "--headless", "--no-remote", "--profile", tmp_path]
        command.append(f"http://127.0.0.1:{server.server_port}/firefox.html")
        with subprocess.Popen(command, env=os.environ | {"HOME": str(tmp_path)}) as process:
            heard.wait(120)
            process.terminate()
        server.shutdown()
    assert re.search(r"Level: 1 +Hp: 12", told[0] if told else "")
