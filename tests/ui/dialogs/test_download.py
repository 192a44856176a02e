import time

from retro.originals.sources import ORIGINALS
from tests.originals.mirror import address, stall, status


def wait_until(rig, condition):
    while not condition():
        assert rig.now < 600
        rig.wait()
        time.sleep(0.005)


def test_nothing_is_fetched_until_the_player_has_seen_the_terms_and_agreed(window, mirror):
    rig = window(mirror=mirror.url)
    rig.type("d")
    assert all(word in rig.text() for word in ("127.0.0.1", "kelly fox", "cc by-sa", "for profit"))
    rig.choose("Not now")
    assert (mirror.asked, rig.context.dialogs) == ([], [])


def test_the_launcher_offers_the_download_until_it_is_done(window, full_mirror):
    rig = window(mirror=full_mirror.url)
    assert "download the originals" in rig.text()
    rig.type("d return")
    wait_until(rig, lambda: not rig.context.dialogs)
    rig.wait(20, step=0.25)
    assert rig.errors() == [] and "download" not in rig.text()
    rig.type("1")
    assert rig.session.screen().charset.name == "mindmaster.chr"


def test_escape_cancels_while_the_server_is_silent(window, mirror):
    mirror.mishaps[address(ORIGINALS[0], "mindmaster.chr")] = [stall]
    rig = window(mirror=mirror.url)
    rig.type("d return")
    wait_until(rig, lambda: mirror.asked)
    rig.wait()
    assert "esc: cancel" in rig.text()
    rig.type("escape")
    assert (rig.context.dialogs, len(mirror.asked)) == ([], 1)
    assert "download the originals" in rig.text()


def test_a_wait_for_a_busy_server_is_shown(window, mirror):
    mirror.mishaps[address(ORIGINALS[0], "mindmaster.chr")] = [status(429, Retry_After="50")]
    rig = window(mirror=mirror.url)
    rig.type("d return")
    wait_until(rig, lambda: "waiting" in rig.text())
    rig.type("escape")
    assert (rig.context.dialogs, len(mirror.asked)) == ([], 1)


def test_a_refusal_points_to_the_originals_own_home(window, mirror):
    rig = window(mirror=mirror.url)
    rig.type("d return")
    wait_until(rig, lambda: "github.com/kfox/mindmaster" in rig.text())
    assert "404" in rig.errors()[0]
