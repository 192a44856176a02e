import json
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from retro.ui.settings.file import SettingsFile
from retro.ui.settings.rows import Settings

SAMPLE = Path(__file__).parent / "samples" / "settings-1.json"


def load(home, **overrides):
    reports = []
    file = SettingsFile(home, reports.append)
    return file, file.load(**overrides), reports


def test_nothing_is_written_until_something_changes(home):
    file, settings, reports = load(home)
    file.save(settings)
    assert (settings, reports, home.exists()) == (Settings(), [], False)


def test_changes_come_back(home):
    file, settings, _ = load(home)
    settings.volume = 20
    settings.mag.comforts["panels"] = True
    settings.bind("crt", ["alt+t"])
    file.save(settings)
    assert load(home)[1] == settings


def test_version_1_is_read(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "settings.json")
    _, settings, reports = load(tmp_path)
    assert reports == []
    assert (settings.crt, settings.tube, settings.window) == (True, "amber", [1280, 960])
    assert (settings.mag.charset, settings.mag.keys) == ("vga", {"shift+left": "home"})
    assert settings.action_of("alt+t") == "crt"


def test_version_1s_untouched_bindings_gain_the_new_ones(tmp_path):
    keys = {"shift+left": "home", "shift+right": "pageup"}
    keys |= {"ctrl+left": "end", "ctrl+right": "pagedown"}
    (tmp_path / "settings.json").write_text(json.dumps({"version": 1, "mag": {"keys": keys}}))
    assert load(tmp_path)[1].mag.keys == keys | {"alt+left": "end", "alt+right": "pagedown"}


def test_a_flag_holds_for_one_run(home):
    file, settings, _ = load(home, crt=True)
    settings.mute = True
    file.save(settings)
    assert (settings.crt, load(home)[1]) == (True, Settings(mute=True))


def test_two_windows_keep_each_others_changes(home):
    (first, a, _), (second, b, _) = load(home), load(home)
    a.mag.charset, b.mindmaster.charset = "vga", "c128"
    first.save(a)
    second.save(b)
    both = load(home)[1]
    assert (both.mag.charset, both.mindmaster.charset) == ("vga", "c128")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_from_any_editor_is_read(tmp_path, encoding):
    (tmp_path / "settings.json").write_bytes('\r\n{"volume": 30}\r\n\x1a'.encode(encoding))
    assert load(tmp_path)[1:] == (Settings(volume=30), [])


def test_a_byte_that_is_not_utf_8_is_replaced_and_named(tmp_path):
    (tmp_path / "settings.json").write_bytes(b'{"volume": 30,\n"mag": {"charset": "\x8a.64c"}}')
    _, settings, [report] = load(tmp_path)
    assert (settings.volume, settings.mag.charset) == (30, "\ufffd.64c")
    assert report == f"{tmp_path / 'settings.json'}: line 2 is not UTF-8; save the file as UTF-8"


@pytest.mark.parametrize(
    "data",
    [b"", b'{"crt": tr', b"[]", b"\xff\xfe\xfd", b"[" * 99999, b" " * 300000, b'{"version": "1"}'],
    ids=["empty", "cut", "list", "binary", "deep", "huge", "version"],
)
def test_a_damaged_file_is_reported_and_set_aside(tmp_path, data):
    for number in (1, 2):
        (tmp_path / "settings.json").write_bytes(data)
        _, settings, [report] = load(tmp_path)
        assert settings == Settings()
        assert report.endswith(f"set aside as settings.damaged-{number}.json")
        assert (tmp_path / f"settings.damaged-{number}.json").read_bytes() == data


@pytest.mark.parametrize(
    ("name", "bad"),
    [
        ("volume", {"volume": 900}),
        ("volme", {"volme": 9}),
        ("hotkeys.crt", {"hotkeys": {"crt": ["ctrl+k"]}}),
        ("mag.keys", {"mag": {"keys": {"h": "sideways"}}}),
    ],
)
def test_one_bad_value_costs_no_other(tmp_path, name, bad):
    (tmp_path / "settings.json").write_text(json.dumps({"crt": True} | bad))
    _, settings, [report] = load(tmp_path)
    assert settings == Settings(crt=True)
    assert repr(name) in report
    assert load(tmp_path)[1:] == (settings, [])


def test_a_newer_file_is_never_overwritten(tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 99}')
    file, settings, reports = load(tmp_path)
    settings.crt = True
    file.save(settings)
    assert len(reports) == 1 and "newer release" in reports[0]
    assert (tmp_path / "settings.json").read_text("utf-8") == '{"version": 99}'


def test_a_failed_write_is_reported_once(tmp_path):
    (tmp_path / "file").touch()
    file, settings, reports = load(tmp_path / "file" / "home")
    settings.crt = True
    file.save(settings)
    file.save(settings)
    assert len(reports) == 1 and "could not be saved" in reports[0]


def test_a_setting_whose_write_failed_is_written_once_it_can_be(tmp_path):
    (tmp_path / "file").touch()
    file, settings, _ = load(tmp_path / "file" / "home")
    settings.crt = True
    file.save(settings)
    (tmp_path / "file").unlink()
    file.save(settings)
    assert load(tmp_path / "file" / "home")[1].crt


def test_the_menu_always_has_a_key():
    settings = Settings()
    settings.bind("crt", ["f12"])
    assert settings.action_of("f12") == "menu"


NAMES = st.sampled_from([*vars(Settings()), "charset", "keys", "menu", "comforts", "version"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=3),
    max_leaves=5,
)


@hypothesis_settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(st.dictionaries(NAMES.filter(lambda name: name != "version"), VALUES, max_size=5))
def test_any_table_settles_into_a_clean_file(tmp_path, table):
    (tmp_path / "settings.json").write_text(json.dumps(table))
    settings = load(tmp_path)[1]
    assert load(tmp_path)[1:] == (settings, [])


def test_version_2_opens_whole(home):
    home.mkdir()
    data = SAMPLE.with_name("settings-2.json").read_bytes()
    (home / "settings.json").write_bytes(data)
    _, settings, reports = load(home)
    stored = json.loads(data)
    assert (stored.pop("version"), reports) == (2, [])
    table = asdict(settings)
    assert stored.pop("hotkeys").items() <= table["hotkeys"].items()
    assert all((table | table["games"])[name] == value for name, value in stored.items())
    assert (settings.curved, settings.strength, settings.tile_zoom) == (True, 50, 48)


def test_version_3_opens_whole(home):
    home.mkdir()
    (home / "settings.json").write_bytes(SAMPLE.with_name("settings-3.json").read_bytes())
    _, settings, reports = load(home)
    assert (settings.last_name, settings.knows_second_chances, reports) == ("Mira", True, [])


def test_version_4_opens_whole(home):
    home.mkdir()
    (home / "settings.json").write_bytes(SAMPLE.with_name("settings-4.json").read_bytes())
    _, settings, reports = load(home)
    assert (settings.window_place, settings.speech_keys, reports) == ([-1200, 40], True, [])
    assert (settings.mag.comforts, settings.hotkeys["take_back"]) == (
        {"small_panels": True},
        ["alt+u"],
    )
