"""No game is lost: reloads, other tabs, storage that fails, links, offline play and updates."""

import os
import shutil
import signal

import pytest

import retro
from retro.store.importing import import_game
from tests.browser.conftest import FOLDER, website

MAG = "?game=mag&seed=s7"
REFUSE_WRITES = """
    window.isFull = true;
    var put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...values) {
        if (!isFull) return put.apply(this, values);
        this.transaction.abort();
        throw new DOMException("", "QuotaExceededError");
    };
    null;
"""
DENY_STORAGE = """
    for (const name of ["indexedDB", "localStorage"])
        Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})
"""
CHANGE_FILES = """
import asyncio, random
chance, folder = random.Random(%d), app.context.home / "scratch"
for _ in range(150):
    path, other = (folder / chance.choice("ab") / chance.choice("xyz") for _ in range(2))
    path.parent.mkdir(parents=True, exist_ok=True)
    other.parent.mkdir(exist_ok=True)
    path.touch()
    with path.open("r+b") as file:
        file.seek(chance.choice([path.stat().st_size, chance.randrange(30_000), 8192]))
        match chance.randrange(6):
            case 0: file.truncate()
            case 1: path.replace(other)
            case 2: path.unlink()
            case _: file.write(chance.randbytes(chance.choice([1, 100, 8192, 20_000])))
    await asyncio.sleep(chance.choice([0, 0, 0.04]))
"""
LIST_FILES = """
import zlib
str({str(p): zlib.crc32(p.read_bytes()) for p in sorted(app.context.home.glob("scratch/*/*"))})
"""


def test_files_are_stored_however_they_change(visit):
    tab = visit()
    for seed in range(2):
        tab.type("ArrowDown")  # so that frames, and with them transactions, follow closely
        before = tab.python(CHANGE_FILES % seed + LIST_FILES)
        assert "scratch" in before
        assert tab.reload().python(LIST_FILES) == before


def test_a_reload_or_a_closed_tab_loses_no_key(visit):
    tab = visit(MAG).enter_dungeon()
    keys = tab.keys
    tab.type(". . s")
    assert tab.reload().keys == [*keys, ".", ".", "s"]
    # Not even one that is pressed in the moment of leaving.
    with tab.page.expect_navigation():
        tab.page.evaluate(
            """addEventListener("beforeunload", () => {
                for (const key of "s.")
                    keys.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
            }); location.reload()"""
        )
    assert tab.started().keys == [*keys, *"..ss."]
    tab.type("s Alt+c")
    tab.page.close()
    tab = visit(MAG, tab.profile)
    assert tab.keys == [*keys, *"..ss.s"]


def test_a_killed_browser_loses_at_most_a_second(playwright, visit, tmp_path):
    def launch():
        options = website("chromium").launch_options()
        return playwright.chromium.launch_persistent_context(tmp_path, **options)

    tab = visit(MAG, launch()).enter_dungeon()
    session = tab.profile.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    keys = tab.keys
    tab.page.wait_for_timeout(1000)
    with tab.profile.expect_event("close"):
        for process in processes:
            os.kill(process["id"], signal.SIGKILL)
    with launch() as profile:
        assert visit(MAG, profile).keys == keys


@pytest.mark.parametrize("script", ["", "delete Navigator.prototype.locks"], ids=["https", "http"])
def test_a_second_tab_is_refused_and_later_takes_the_game_up(visit, new_profile, script):
    (profile := new_profile()).add_init_script(script)
    first = visit(MAG, profile).settle()
    second = visit(MAG, profile)
    second.wait_to_hear("MAG is already open in another window")
    keys = first.enter_dungeon().keys
    first.page.close()
    second.page.wait_for_timeout(1000)  # `close` returns while the tab can still answer
    second.type("2")
    second.wait_to_see("Level: 1")
    assert second.keys == keys


def test_full_storage_is_told_and_catches_up(visit):
    tab = visit(MAG).enter_dungeon()
    tab.page.evaluate(REFUSE_WRITES)
    tab.type("s")
    tab.wait_to_hear("storage is full")
    tab.type(". .")
    keys = tab.settle().keys
    assert tab.reload().keys == keys  # from the little storage that is left for a closing page
    tab.page.evaluate(REFUSE_WRITES)
    tab.type("s")
    tab.wait_to_hear("storage is full")
    tab.page.evaluate("isFull = false")
    tab.wait_to_hear("storing your games again")
    tab.page.evaluate("Storage.prototype.setItem = () => {}")
    assert tab.reload().keys == [*keys, "s"]


def test_with_storage_denied_a_game_is_played_and_exported(visit, new_profile, home, tmp_path):
    (profile := new_profile()).add_init_script(DENY_STORAGE)
    tab = visit(MAG, profile)
    tab.wait_to_hear("choose Export this game")
    tab.enter_dungeon()
    import_game(home, tab.download("Export this game", tmp_path))
    with retro.start("mag", home=home) as game:
        assert game.replay().keys == tab.keys
        assert game.text() == tab.text
    assert retro.load_replay(tab.download("Save the replay", tmp_path)).keys == tab.keys


def test_a_link_never_replaces_an_unfinished_game_unasked(visit, address):
    tab = visit(MAG).enter_dungeon()
    keys = tab.keys
    for answer, seed in ("Continue my game", "s7"), ("Start seed s8", "s8"):
        tab.page.goto(f"{address}?game=mag&seed=s8")
        tab.started().click(answer)
        tab.page.wait_for_url(f"{address}?game=mag&seed={seed}")
        assert tab.keys == keys * (seed == "s7")
    listed = "from retro.store.saves import unfinished_games\n"
    assert "s7" in tab.python(f"{listed}[each.seed for each in unfinished_games(app.context.home)]")


def test_what_is_in_a_link_stays_text(visit):
    tab = visit("?game=<img src=x>{0}%1b&seed=7")
    tab.wait_to_hear("This link cannot be followed: '<img src=x>{0}")
    assert tab.page.locator("img").count() == 1


def test_after_one_visit_it_works_offline_and_a_new_build_replaces_it(visit, site, tmp_path):
    folder = shutil.copytree(site / FOLDER, tmp_path / "site")
    with website("server").serving(folder) as address:
        tab = visit(MAG, at=address).enter_dungeon()
        tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        keys = tab.keys
    assert tab.reload().keys == keys

    (old,) = folder.glob("retro-*")
    new = old.rename(folder / "retro-0123456789ab")
    for path in folder / "index.html", folder / "service-worker.js", new / "index.html":
        path.write_text(path.read_text().replace(old.name, new.name))
        os.utime(path, (later := path.stat().st_mtime + 60, later))
    port = int(address.split(":")[2].strip("/"))
    with website("server").serving(folder, port):
        assert tab.reload().keys == keys
        assert new.name in tab.page.content()
        while old.name in str(tab.page.evaluate("caches.keys()")):
            tab.page.wait_for_timeout(100)
    assert tab.reload().keys == keys
    assert new.name in tab.page.content()
