import hashlib
import shutil
import ssl
import subprocess
import sys
import threading
import time

import pytest

import retro
from retro.cli import main
from retro.originals import transport
from retro.originals.download import Download
from retro.originals.file_names import PAGE_SIZES
from retro.originals.roms import Roms, load_originals
from retro.originals.sources import DAWNLIKE, ORIGINALS, Source
from retro.video.charset import Order
from tests.originals.mirror import Mirror, address, stall, status

DATA = b"all of the file"
PATH = "/me/things/c0ffee/a.bin"
_, LETTERS, MESSAGES, PAGES = ORIGINALS


def source(name):
    files = {name: hashlib.sha256(DATA).hexdigest()}
    return Source(f"Part {name}", "Me", "CC0", "me/things", "c0ffee", files, "kept")


def problems(home, url, names=("a.bin",)):
    steps = Download(map(source, names), home, Roms(), url).run()
    return [step.problem for step in steps if step.finished]


def cut_short(request):
    status(200, Content_Length=len(DATA))(request)
    request.wfile.write(DATA[:4])


def endless(request):
    status(200)(request)
    for _ in range(64):
        request.wfile.write(bytes(1 << 16))


def trickle(request):
    status(200)(request)
    while not request.server.closing.wait(0.02):
        request.wfile.write(b".")


@pytest.mark.parametrize(
    "mishap", [status(500), status(503), status(429), cut_short, lambda request: None]
)
def test_a_passing_failure_is_tried_again(mirror, tmp_path, mishap):
    mirror.files[PATH], mirror.mishaps[PATH] = DATA, [mishap] * 2
    assert problems(tmp_path, mirror.url) == [""]
    assert (tmp_path / "kept" / "a.bin").read_bytes() == DATA


@pytest.mark.parametrize(
    ("mishap", "cause", "requests"),
    [
        (status(404), "404 Not Found", 1),
        (status(503), "503 Service Unavailable", 3),
        (status(200, Content_Length=0), "SHA-256 differs", 1),
        (status(200, Content_Length=1 << 40), "larger than 2 MB", 1),
        (endless, "larger than 2 MB", 1),
        (cut_short, "broke off", 3),
        (stall, "did not answer in time", 3),
        (trickle, "did not answer in time", 3),
        (status(302, Location="file:///etc/hosts"), "302", 1),
    ],
)
def test_a_part_that_fails_gets_a_line_and_the_next_is_kept(
    mirror, tmp_path, monkeypatch, mishap, cause, requests
):
    in_time = transport._in_time

    def hurry_the_first(url, cancel):
        hurried = mishap in (stall, trickle) and url.endswith("a.bin")
        monkeypatch.setattr(transport, "ATTEMPT_LIMIT", 0.3 if hurried else 30)
        return in_time(url, cancel)

    monkeypatch.setattr(transport, "_in_time", hurry_the_first)
    mirror.mishaps[PATH] = [mishap] * 9
    mirror.files[PATH.replace("a.bin", "b.bin")] = DATA
    first, second = problems(tmp_path, mirror.url, ["a.bin", "b.bin"])
    assert first.startswith("Part a.bin: a.bin: ") and cause in first
    assert second == "" and mirror.asked.count(PATH) <= requests
    assert [path.name for path in (tmp_path / "kept").iterdir()] == ["b.bin"]


def test_retry_after_is_waited_out(mirror, tmp_path):
    mirror.files[PATH], mirror.mishaps[PATH] = DATA, [status(429, Retry_After="1")]
    began = time.monotonic()
    assert problems(tmp_path, mirror.url) == [""]
    assert time.monotonic() - began > 0.9


@pytest.mark.parametrize("pause", ["3600", "Fri, 01 Jan 2100 00:00:00 GMT"])
def test_a_long_pause_ends_the_download_with_no_further_request(mirror, tmp_path, pause):
    mirror.mishaps[PATH] = [status(429, Retry_After=pause)]
    lines = problems(tmp_path, mirror.url, ["a.bin", "b.bin"])
    assert all("asks for a pause" in line for line in lines) and mirror.asked == [PATH]


def test_a_cancel_ends_a_stalled_download(mirror, tmp_path):
    download = Download([source("a.bin")], tmp_path, Roms(), mirror.url)
    mirror.mishaps[PATH] = [lambda request: (download.cancel(), stall(request))]
    assert not any(step.finished for step in download.run())
    assert mirror.asked == [PATH]


def test_the_proxy_settings_are_honoured(mirror, tmp_path, monkeypatch):
    with Mirror() as proxy:
        monkeypatch.setenv("no_proxy", "")
        monkeypatch.setenv("http_proxy", proxy.url)
        proxy.files[mirror.url + PATH] = DATA
        assert (problems(tmp_path, mirror.url), mirror.asked) == ([""], [])


@pytest.fixture
def tls_mirror(mirror, tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl to make a certificate")
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = ["openssl", *request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with Mirror(tls) as server:
        server.files[PATH], server.certificate = DATA, certificate
        yield server


def test_a_strangers_certificate_is_refused(tls_mirror, tmp_path):
    [line] = problems(tmp_path, tls_mirror.url)
    assert line.endswith("certificate cannot be verified") and tls_mirror.asked == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux takes certificates from a file")
def test_a_trusted_server_is_used_but_not_followed_out_of_tls(
    tls_mirror, mirror, tmp_path, monkeypatch
):
    monkeypatch.setenv("SSL_CERT_FILE", str(tls_mirror.certificate))
    assert transport.get(tls_mirror.url + PATH, threading.Event()) == DATA
    tls_mirror.mishaps[PATH] = [status(302, Location=mirror.url + PATH)] * 3
    assert problems(tmp_path, tls_mirror.url) != [""] and mirror.asked == []


@pytest.mark.parametrize(
    "page",
    [b"", b"Not Found", b"<html>\n<p>Log in</p>\n", b"x\n" * 99, b"\0\n\0\n", b"x\n" + b"y" * 200],
)
def test_what_is_no_page_is_refused(page):
    with pytest.raises(retro.RetroError, match="not a page"):
        PAGES.checked("data/pics/tomb", page)


@pytest.mark.parametrize("url", ["ftp://a", "localhost:80", "http://", "http://a:b", "http://a/?b"])
def test_a_mirror_must_be_a_web_address(url, tmp_path, capsys):
    assert main(["import", "--download", "--mirror", url, "--home", str(tmp_path)]) == 2
    assert "is not an address" in capsys.readouterr().err


def download(mirror, home):
    mirror.asked.clear()
    return main(["import", "--download", "--mirror", mirror.url, "--home", str(home)])


def test_one_download_gives_a_fresh_home_the_originals(full_mirror, tmp_path, shared, capsys):
    assert download(full_mirror, tmp_path) == 0
    said = capsys.readouterr().out
    assert all(word in said for word in ("Kelly Fox", "VileR", "CC BY-SA 4.0", "Teixeira"))
    for name, keys in ("mindmaster", ["1"]), ("mag", ["A", "return", "s", "f1"]):
        with (
            retro.start(name, seed=1, roms=tmp_path / "roms") as ours,
            retro.start(name, seed=1, roms=shared / "originals") as theirs,
        ):
            for key in keys:
                ours.press(key)
                theirs.press(key)
                assert ours.text() == theirs.text()
            font = ours.screen().charset
    published = shared / "published" / address(LETTERS, *LETTERS.files)[1:]
    assert (font.glyphs == retro.load_charset(published, Order.CP437).glyphs).all()
    assert (download(full_mirror, tmp_path), full_mirror.asked) == (0, [])


def test_a_second_run_fetches_only_what_is_missing(full_mirror, tmp_path, capsys):
    lost = [address(MESSAGES, "src/DOOR.C"), address(PAGES, "data/pics/tomb")]
    full_mirror.mishaps = {path: [status(404)] for path in lost}
    assert download(full_mirror, tmp_path) == 2
    assert capsys.readouterr().err.splitlines() == [
        "retro: MAG's messages: DOOR.C: the server answered 404 Not Found",
        "retro: MAG's help and pictures: tomb: the server answered 404 Not Found",
    ]
    assert (download(full_mirror, tmp_path), full_mirror.asked) == (0, lost)


def test_messages_that_come_incomplete_are_a_failure(full_mirror, tmp_path, capsys):
    path = address(MESSAGES, "src/WAND.C")
    whole = full_mirror.files[path]
    full_mirror.files[path] = whole[: len(whole) // 2]
    assert download(full_mirror, tmp_path) == 2
    assert "incomplete" in capsys.readouterr().err
    full_mirror.files[path] = whole
    assert download(full_mirror, tmp_path) == 0


def test_the_tiles_are_as_published(full_mirror, tmp_path):
    steps = list(Download([DAWNLIKE], tmp_path, Roms(), full_mirror.url).run())
    assert steps[-1].finished and not steps[-1].problem


def test_the_list_of_originals_gives_the_credits(tmp_path, capsys):
    assert main(["roms", "--home", str(tmp_path)]) == 0
    said = capsys.readouterr().out
    assert all(source.credit in said for source in ORIGINALS)


PROXYS_JSON = b'{\n  "error": "blocked by policy"\n}\n'


def page(name, size=None):
    return (f"{name:60}\n" * 30).encode()[: size or PAGE_SIZES[name]]


@pytest.mark.parametrize(
    ("size", "good"), [(1278, False), (1279, True), (1563, True), (1564, False)]
)
def test_a_page_is_held_to_a_tenth_of_its_size(mirror, tmp_path, size, good):
    mirror.files = {address(PAGES, path): page(path[10:]) for path in PAGES.files}
    mirror.files[address(PAGES, "data/pics/tomb")] = page("tomb", size)
    *_, last = Download([PAGES], tmp_path, Roms(), mirror.url).run()
    assert (tmp_path / "roms/mag/PICS/TOMB").exists() == good
    assert ("about 1,421 bytes" in last.problem) != good


def test_a_proxys_answer_is_not_kept(mirror, tmp_path):
    mirror.files = {address(PAGES, path): PROXYS_JSON for path in PAGES.files}
    *_, last = Download([PAGES], tmp_path, Roms(), mirror.url).run()
    assert "not a page" in last.problem and len(mirror.asked) == 2
    assert not (tmp_path / "roms").exists()


@pytest.mark.parametrize("answer", [PROXYS_JSON, b"Blocked\nby policy\n"])
def test_answers_kept_by_an_earlier_release_are_not_shown_and_are_fetched_again(
    mirror, tmp_path, save, answer
):
    for path in PAGES.files:
        save(answer, PAGES.place(tmp_path, path))
        mirror.files[address(PAGES, path)] = page(path[10:])
    roms = load_originals(tmp_path / "roms")
    assert roms.mag is None
    assert not any(step.problem for step in Download([PAGES], tmp_path, roms, mirror.url).run())
    assert load_originals(tmp_path / "roms").mag.pages == {name: page(name) for name in PAGE_SIZES}


def test_one_short_page_is_fetched_again_and_the_players_own_are_not_lost(mirror, tmp_path, save):
    kept = {name: page(name) for name in PAGE_SIZES}
    kept |= {"header": b"Try\nlater\n", "tomb": page("tomb", 700), "herobox": b"Mine\r\n\x1a"}
    for path in PAGES.files:
        save(kept[path[10:]], PAGES.place(tmp_path, path))
        mirror.files[address(PAGES, path)] = page(path[10:])
    list(Download([PAGES], tmp_path, load_originals(tmp_path / "roms"), mirror.url).run())
    assert load_originals(tmp_path / "roms").mag.pages == kept | {"header": page("header")}
    assert (tmp_path / "roms/mag/PICS/HEADER.old").read_bytes() == kept["header"]


def test_a_redirects_body_is_not_read(mirror, tmp_path):
    mirror.files["/moved"] = DATA
    mirror.mishaps[PATH] = [status(302, Location="/moved", Content_Length=1 << 50)]
    assert problems(tmp_path, mirror.url) == [""] and mirror.asked == [PATH, "/moved"]


def refuse_all(mirror, answer):
    mirror.mishaps = {
        address(each, path): [answer] * 9 for each in ORIGINALS for path in each.files
    }


@pytest.mark.parametrize("code", [403, 404])
def test_a_refusal_stops_early_and_says_where_else_to_go(mirror, tmp_path, capsys, code):
    refuse_all(mirror, status(code))
    assert download(mirror, tmp_path) == 2 and len(mirror.asked) == 6
    said = capsys.readouterr().out
    assert "again" not in said
    assert all(words in said for words in ("`retro import`", "github.com/memmaker/mag", "dosgames"))


def test_a_rate_limit_is_waited_for_aloud_and_then_ends_the_download(mirror, tmp_path, capsys):
    refuse_all(mirror, status(429, Retry_After="1"))
    assert download(mirror, tmp_path) == 2 and len(mirror.asked) == 3
    said = capsys.readouterr().out
    assert "waiting 1 s" in said and said.count("half an hour") == 1
