import random
import zlib

import pytest
from numpy.testing import assert_array_equal as assert_same

from retro.cli import main
from retro.errors import RetroError
from retro.games.mag import originals as mag_originals
from retro.originals.importing import import_dropped, import_originals
from retro.originals.roms import load_originals
from tests.fonts import fontfiles as f
from tests.fonts.fontfiles import COMMODORE, PC8, SET_64C
from tests.fonts.test_font_faults import mutate, nested

SENTENCES = [b"A stand-in for the first message.", b"A stand-in for the second one.", b"Third."]
SOURCE = b"".join(b'\tsay("%s");\r\n' % sentence for sentence in SENTENCES)
PROGRAM = b"MZ" + f.noise(5000) + b"\0".join(SENTENCES) + b"\0" + f.noise(99)
PAGES = {"Help/Help.1": b"\xc9\xcd one\r\n\x1a", "PICS/TOMB": b"\xdb tomb\r\n\x1a"}
MAG = {"MAG.EXE": PROGRAM, "README": b"Have fun.", **PAGES}


@pytest.fixture
def stand_in_wording(monkeypatch):
    """The original's sentences cannot be in the tests, so MAG is made to look for others."""
    table = {text.decode(): [[len(text) << 32 | zlib.crc32(text)]] for text in SENTENCES}
    monkeypatch.setattr(mag_originals, "_wording", lambda: table)


@pytest.fixture
def roms(tmp_path, stand_in_wording):
    return tmp_path / "home" / "roms"


def is_original(path):
    """Whether dropping it on the window of a new home imports it."""
    return import_dropped(path, path.read_bytes(), path.parent / "new home") is not None


def assert_whole_mag(folder):
    mag = load_originals(folder).mag
    assert mag.count_messages() == (3, 3)
    assert mag.pages == {"help.1": PAGES["Help/Help.1"], "tomb": PAGES["PICS/TOMB"]}


def test_missing_folders_hold_nothing(tmp_path):
    found = load_originals(None, tmp_path / "absent", tmp_path)
    assert (found.mag, found.mindmaster, found.c128_rom, found.cga_rom) == (None,) * 4
    assert found.problems == []


def test_mindmasters_glyphs_are_used_exactly_as_they_are(save, roms):
    glyphs = COMMODORE.copy()
    glyphs[f.PEG] = glyphs[255, 7] = False
    save(b"\x00\x70" + f.raw(glyphs)[:-1], "home/roms/MindMaster.CHR")
    assert_same(load_originals(roms).mindmaster.glyphs, glyphs)


@pytest.mark.parametrize("packing", ["bare", "disk", "disk in a zip"])
def test_mindmaster_is_imported(save, roms, packing):
    disk = f.disk({"MINDMASTER.PRG": f.noise(3000), "MINDMASTER.CHR": SET_64C[:-1]})
    path = {
        "bare": save(SET_64C[:-1], "mindmaster.chr"),
        "disk": save(disk, "game.d64"),
        "disk in a zip": save(f.zipped({"a/GAME.D64": disk}), "game.zip"),
    }[packing]
    assert not is_original(path)  # dropped, an edited copy is only a font
    assert import_originals([path], roms).summary == "Imported Mindmaster's character set"
    assert (roms / "mindmaster.chr").read_bytes() == SET_64C[:-1]


def test_an_import_keeps_each_different_file_that_it_replaces(save, roms):
    versions = [SET_64C[:-1] + bytes([last]) for last in range(3)]
    for data in (*versions, versions[-1]):
        report = import_originals([save(data, "mindmaster.chr")], roms)
    kept = {path.name: path.read_bytes() for path in roms.iterdir()}
    names = "mindmaster.chr.old", "mindmaster.chr.old-2", "mindmaster.chr"
    assert kept == dict(zip(names, versions, strict=True)) and ".old" not in report.summary
    report = import_originals([save(versions[0], "mindmaster.chr")], roms)
    assert report.summary.endswith("is kept as mindmaster.chr.old-3")
    (roms / "mindmaster.chr").unlink()
    assert load_originals(roms).mindmaster is None


def test_the_two_roms_are_told_apart_by_their_glyphs(save, roms):
    paths = [save(f.c128_rom(), "a.bin"), save(f.ibm_rom(), "b.bin")]
    assert all(map(is_original, paths))
    import_originals(paths, roms)
    found = load_originals(roms)
    assert_same(found.c128_rom.glyphs, COMMODORE)
    assert_same(found.cga_rom.glyphs, PC8)


def test_a_4_kb_rom_is_imported_on_request_but_dropped_as_a_font(save, roms):
    path = save(f.raw(COMMODORE, f.TWO_CASES), "chargen")
    assert not is_original(path)
    import_originals([path], roms)
    assert_same(load_originals(roms).c128_rom.glyphs, COMMODORE)


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_mag_is_imported_from_zips_within_zips(save, roms, depth):
    data = f.zipped(MAG)
    for _ in range(depth - 1):
        data = f.zipped({"disk1/MAG.ZIP": data})
    path = save(data, "mag.zip")
    assert is_original(path)
    report = import_originals([path], roms)
    assert report.summary == "Imported 3 of MAG's 3 messages, 1 MAG help page, 1 MAG picture"
    assert_whole_mag(roms)


def test_mag_is_imported_from_its_source_folder_and_twice_changes_nothing(save, roms, tmp_path):
    first, rest = SOURCE.split(b"\n", 1)
    for name, data in {"src/a.c": first, "src/B.C": rest, "README": b"Hi", **PAGES}.items():
        save(data, f"mag/{name}")
    import_originals([tmp_path / "mag"], roms)
    copies = sorted(roms.rglob("*"))
    import_originals([tmp_path / "mag"], roms)
    assert sorted(roms.rglob("*")) == copies
    assert not list(roms.rglob("*README"))
    assert_whole_mag(roms)


def test_parts_imported_one_by_one_add_up(save, roms):
    for name in ("Help/Help.1", "MAG.EXE", "PICS/TOMB"):
        import_originals([save(MAG[name], name)], roms)
    assert_whole_mag(roms)


def test_a_zip_put_straight_into_roms_is_read(save, roms):
    save(f.zipped(MAG), "home/roms/MAG.ZIP")
    assert_whole_mag(roms)


@pytest.mark.parametrize("encoding", ["cp437", "utf-8-sig", "utf-16"])
def test_a_page_is_cp437_unless_a_byte_order_mark_says_otherwise(save, roms, encoding):
    save("╔═ é\r\n".encode(encoding), "home/roms/help/help.2")
    assert load_originals(roms).mag.pages == {"help.2": b"\xc9\xcd \x82\r\n"}


def test_an_earlier_folder_wins_and_a_bad_file_costs_only_itself(save, roms, tmp_path):
    save(b"first", "one/pics/tomb")
    save(b"second", "two/pics/tomb")
    save(SET_64C, "two/mindmaster.chr")
    bad = [save(b"PK\x03\x04 torn", "one/mag.zip"), save(SET_64C[:999], "one/mindmaster.chr")]
    found = load_originals(tmp_path / "one", tmp_path / "two")
    assert found.mag.pages == {"tomb": b"first"}
    assert_same(found.mindmaster.glyphs, COMMODORE)
    assert [problem.partition(": ")[0] for problem in found.problems] == list(map(str, bad))


def test_no_name_in_a_zip_leads_outside_roms(save, roms, tmp_path):
    names = ["../../up.c", f"{tmp_path}/absolute.c", "..\\..\\back.c"]
    files = dict(zip(names, SOURCE.splitlines(), strict=True))
    path = save(f.zipped(files | {"../../../help/help.1": b"one"}), "mag.zip")
    import_originals([path], roms)
    written = [each for each in tmp_path.rglob("*") if each.is_file() and each != path]
    assert len(written) == 4
    assert all(each.is_relative_to(roms) for each in written)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("font.64c", SET_64C, "nothing of Mindmaster or MAG"),
        ("font.bin", f.raw(COMMODORE, f.TWO_CASES), "nothing of"),
        ("kernal.rom", f.noise(8192), "nothing of"),
        ("other.exe", b"MZ\0Third.\0", "nothing of"),
        ("manual.zip", f.zipped({"man1/help.1": b".TH", "http/header": b"x"}), "nothing of"),
        ("empty.zip", b"", "empty"),
        ("mindmaster.chr", f.noise(2049), "not the character set"),
        ("mindmaster.d64", bytes(1000), "cut off"),
        ("deep.zip", nested(4), "nested deeper"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_and_writes_nothing(save, roms, name, data, cause):
    path = save(data, name)
    assert not is_original(path)
    with pytest.raises(RetroError, match=cause) as caught:
        import_originals([path], roms)
    assert str(caught.value).startswith(f"{path}: ")
    assert not roms.exists()


def test_a_huge_folder_is_refused(save, roms, tmp_path):
    for number in range(2001):
        save(b"", f"photos/{number}")
    with pytest.raises(RetroError, match="photos: it holds more than the limit of 2000 files"):
        import_originals([tmp_path / "photos"], roms)


def test_a_folder_that_cannot_be_written_is_named(save, roms):
    save(b"in the way", "home/roms")
    with pytest.raises(RetroError, match=r"mindmaster\.chr: cannot be written"):
        import_originals([save(SET_64C, "mindmaster.chr")], roms)


def test_a_mutated_zip_imports_or_raises_only_retro_error(save, roms):
    data, dice = f.zipped({"in.zip": f.zipped(MAG), "mindmaster.chr": SET_64C}, 0), random.Random(1)
    outcomes = set()
    for _ in range(150):
        try:
            outcomes.add(bool(import_originals([save(mutate(data, dice), "a.zip")], roms).lines))
        except RetroError:
            outcomes.add(False)
    assert outcomes == {True, False}


def test_the_commands_say_what_was_taken_and_what_is_missing(save, roms, capsys, monkeypatch):
    monkeypatch.setattr("retro.originals.roms.rom_folders", lambda home: [home / "roms"])
    home = ["--home", str(roms.parent)]
    good, bad = save(f.zipped(MAG), "mag.zip"), save(b"Hello", "note.txt")
    assert main(["import", str(good), str(bad), *home]) == 2
    out, err = capsys.readouterr()
    assert f"Imported 3 of MAG's 3 messages from {good}" in out
    assert err.startswith(f"retro: {bad}: ")
    assert main(["roms", *home]) == 0
    listing = " ".join(capsys.readouterr().out.split())
    assert "MAG's messages 3 of 3 found" in listing
    assert "MAG's pictures 1 of 3 found; missing HEADER, HEROBOX" in listing
    assert "Mindmaster's character set missing Kelly Fox publishes" in listing


def test_the_real_originals_survive_an_import(shared, save, tmp_path):
    import_originals([shared / "originals"], tmp_path / "roms")
    theirs, copy = load_originals(shared / "originals"), load_originals(tmp_path / "roms")
    found, total = copy.mag.count_messages()
    assert found == total
    assert len(copy.mag.pages) == 10
    assert copy.mag == theirs.mag
    assert_same(copy.mindmaster.glyphs, theirs.mindmaster.glyphs)
    assert is_original(save((shared / "originals" / "mindmaster.chr").read_bytes(), "renamed"))


def test_the_source_is_found_among_a_heap_of_smaller_files(save, roms):
    heap = {f"web/{number}.js": f.noise(4000) for number in range(150)}
    source = SOURCE + b"\tturn++;\r\n" * 500
    import_originals([save(f.zipped({"Src/Main.c": source, **heap, **PAGES}), "mag.zip")], roms)
    assert_whole_mag(roms)


def test_a_large_program_is_searched_round_the_jewels_name(save, roms):
    program = bytes(3 << 20) + b"Sudbury\0" + PROGRAM + bytes(3 << 20)
    import_originals([save(program, "mag.wasm")], roms)
    assert load_originals(roms).mag.count_messages() == (3, 3)


def test_the_help_folder_is_imported_from_inside_it(save, roms, monkeypatch):
    monkeypatch.chdir(save(PAGES["Help/Help.1"], "HELP/HELP.1").parent)
    assert import_originals(["."], roms).summary == "Imported 1 MAG help page"
