"""The events here are those that SDL gives on each system; test_real_window.py has X11's own."""

import pygame
import pytest
from pygame import KMOD_CAPS, KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT, KMOD_NUM, KMOD_RALT

ALTGR = {"windows": KMOD_LCTRL | KMOD_RALT, "x11": KMOD_RALT, "mode": pygame.KMOD_MODE}


@pytest.mark.parametrize("mod", [*ALTGR.values(), KMOD_LCTRL | KMOD_LALT], ids=[*ALTGR, "ctrl+alt"])
def test_altgr_gives_the_layouts_symbols(board, mod):
    for key, text in zip("q8970<", "@[]{}|", strict=True):
        board.tap(key, text, mod)
    assert board.fed == list("@[]{}|")


def test_altgr_letter_is_not_a_hotkey(board):
    board.tap("c", "ć", KMOD_RALT)
    assert (board.fed, board.look.crt) == (["ć"], False)


@pytest.mark.parametrize("text", ["c", ""])
def test_right_alt_is_alt_where_it_changes_no_character(board, text):
    board.tap("c", text, KMOD_RALT)
    assert (board.fed, board.look.crt) == ([], True)


@pytest.mark.parametrize("mod", [0, KMOD_RALT])
def test_dead_key_and_space_give_the_accent_alone(board, mod):
    board.tap("2", "", mod)
    board.tap("space", "~")
    assert board.fed == ["~"]


def test_dead_key_and_a_letter_it_does_not_fit_give_both(board):
    board.tap("`")
    board.down("x", "^")
    board.post(pygame.TEXTINPUT, text="x")
    board.wait()
    assert board.fed == ["^", "x"]


def test_caps_lock_and_shift_follow_the_text(board):
    board.tap("r", "R", KMOD_CAPS)
    board.tap("r", "r", KMOD_CAPS | KMOD_LSHIFT)
    board.tap(".", ">", KMOD_LSHIFT)
    assert board.fed == ["R", "r", ">"]


@pytest.mark.parametrize("text", ["", "k", "\x0b"])
def test_ctrl_letter_brings_no_text(board, text):
    board.tap("k", text, KMOD_LCTRL | KMOD_CAPS)
    assert board.fed == ["ctrl+k"]


def test_ctrl_letter_works_on_a_cyrillic_layout(board):
    board.tap(ord("л"), "", KMOD_LCTRL, scancode=pygame.KSCAN_K)
    assert board.fed == ["ctrl+k"]


@pytest.mark.parametrize(
    ("key", "text", "mod", "expected"),
    [
        (pygame.K_KP_8, "", 0, ["up"]),
        (pygame.K_KP_8, "8", 0, ["up"]),
        (pygame.K_KP_8, "8", KMOD_NUM, ["8"]),
        (pygame.K_KP_1, "", KMOD_NUM | KMOD_LSHIFT, ["end"]),
        (pygame.K_KP_1, "1", KMOD_LSHIFT, ["1"]),
        (pygame.K_KP_5, "5", 0, ["."]),
        (pygame.K_KP_PLUS, "+", 0, ["+"]),
        (pygame.K_KP_ENTER, "", KMOD_NUM, ["return"]),
    ],
)
def test_keypad_gives_a_direction_or_a_digit_never_both(board, key, text, mod, expected):
    board.tap(key, text, mod)
    assert board.fed == expected


def test_function_keys_to_ten_belong_to_the_game(board):
    keys = [f"f{number}" for number in range(1, 11)]
    board.type(" ".join(keys))
    board.tap("f11", mod=KMOD_LSHIFT)
    assert board.fed == keys


def test_the_systems_shortcuts_do_not_reach_the_game(board):
    board.type("alt+tab alt+f4")
    board.tap("d", "d", KMOD_LGUI)
    assert board.fed == []


def test_held_key_repeats_and_stops_on_release(board):
    board.down("down")
    board.wait(0.25)
    assert board.fed == ["down"]
    board.wait(1)
    assert len(board.fed) > 5
    board.up("down")
    count = len(board.fed)
    board.wait(0.3)
    assert board.fed == ["down"] * count
    assert board.session.idle


def test_the_systems_own_repeats_are_not_added(board):
    board.down("x", "x")
    for _ in range(30):  # a stall: they all arrive at once, and the release behind them
        board.post(pygame.TEXTINPUT, text="x")
    board.up("x")
    board.wait(0.5)
    assert board.fed == ["x"]


def test_no_repeat_is_made_while_the_game_is_busy(board):
    board.type("space space space")
    board.down("space", " ")  # the fourth peg: scoring takes about a second
    board.wait(0.7)
    board.up("space")
    board.wait(2, step=0.1)
    assert board.fed == ["space"] * 4


def test_a_held_character_stops_when_a_modifier_changes_it(board):
    board.down("x", "x")
    board.down("left shift", mod=KMOD_LSHIFT)
    board.post(pygame.TEXTINPUT, text="X")
    board.wait(0.5)
    assert board.fed == ["x"]


def test_type_ahead_is_kept_beyond_the_machines_buffer(board):
    for _ in range(4):
        for key in ["down", "space"] * 4:
            board.down(key, " " * (key == "space"))
            board.up(key)
    board.wait(15, step=0.25)
    assert len(board.session.replay().launches[0].keys) == 1 + 32


def test_rolling_from_key_to_key_loses_none(board):
    board.down("a", "a")
    board.down("b", "b")
    board.up("a")
    board.down("a", "a")
    board.up("b")
    board.up("a")
    board.wait()
    assert board.fed == ["a", "b", "a"]


def test_a_hotkey_never_reaches_the_game_nor_repeats(board):
    board.down("c", "c", KMOD_LALT)
    board.up("left alt")
    board.post(pygame.TEXTINPUT, text="c")  # still held, now without Alt
    board.wait(0.5)
    board.up("c")
    board.type("alt+m alt+w alt+p alt+y f12 f12")
    assert (board.fed, board.look.crt) == ([], True)


def test_enter_held_through_a_change_of_screen_mode_stays_out(board):
    board.down("return", mod=KMOD_LALT)
    board.wait()
    board.up("return")
    board.post(pygame.WINDOWFOCUSLOST)
    board.post(pygame.WINDOWFOCUSGAINED)
    board.down("return")
    board.wait(0.5)
    board.up("return")
    assert (board.fed, board.context.settings.fullscreen) == ([], True)
    board.type("return")
    assert board.fed == ["return"]


def test_losing_focus_releases_keys_and_modifiers(board):
    board.down("down")
    pygame.key.set_mods(KMOD_LALT | KMOD_NUM)
    board.post(pygame.WINDOWFOCUSLOST)
    board.wait(0.5)
    assert pygame.key.get_mods() == KMOD_NUM
    board.tap("c", "c", pygame.key.get_mods())
    assert (board.fed, board.look.crt) == (["down", "c"], False)


def test_the_key_that_closes_a_menu_does_not_repeat_into_the_game(board):
    board.type("f12")
    board.down("return")
    board.wait(0.5)
    assert (board.fed, board.context.dialogs) == ([], [])


def test_on_macos_cmd_is_alt_and_option_types(board):
    board.app.keyboard._mac = True
    board.tap("c", "", KMOD_LGUI)
    board.tap("l", "@", KMOD_LALT)
    board.tap("q", "", KMOD_LGUI)
    assert (board.fed, board.look.crt) == (["@"], True)


def test_shift_and_ctrl_arrows_are_diagonals_in_mag(window):
    rig = window("mag")
    for mod in (KMOD_LSHIFT, KMOD_LCTRL):
        rig.tap("left", mod=mod)
        rig.tap("right", mod=mod)
    assert rig.fed == ["home", "pageup", "end", "pagedown"]


@pytest.mark.parametrize(
    ("key", "place", "text", "mod", "expected"),
    [
        ("л", "K", "л", 0, "k"),
        ("k", "K", "л", 0, "k"),  # Windows keeps the Latin key code
        ("л", "K", "Л", KMOD_LSHIFT, "K"),
        ("л", "K", "Л", KMOD_CAPS, "K"),
        ("α", "A", "α", 0, "a"),  # the PC has this letter, but no command on it
        ("ю", "PERIOD", "Ю", KMOD_LSHIFT, ">"),
        ("ю", "PERIOD", "Ю", KMOD_CAPS, "."),
        ("ı", "I", "ı", 0, "i"),
        (".", "PERIOD", "》", KMOD_LSHIFT, ">"),
        ("ö", "SEMICOLON", "ö", 0, "ö"),
        (",", "M", ",", 0, ","),  # French
    ],
)
def test_a_letter_that_the_machines_lack_is_the_latin_one_of_its_key(
    board, key, place, text, mod, expected
):
    board.tap(ord(key), text, mod, scancode=getattr(pygame, f"KSCAN_{place}"))
    assert board.fed == [expected]


def test_text_that_comes_without_a_key_is_placed_by_its_letter(board):
    board.post(pygame.TEXTINPUT, text="йцукенЮαςΖ")
    board.wait()
    assert board.fed == list("qwerty>awZ")


def test_a_greek_layout_has_q_and_w_although_they_type_no_letter(board, monkeypatch):
    monkeypatch.setattr("retro.desktop.input.layouts.is_latin", lambda: False)
    board.tap(";", ";", scancode=pygame.KSCAN_Q)
    board.tap("w", "", KMOD_LSHIFT, scancode=pygame.KSCAN_W)
    assert board.fed == ["q", "W"]


def test_an_input_method_does_not_swallow_a_command(board):
    board.down("a", scancode=pygame.KSCAN_A)
    board.post(pygame.TEXTEDITING, text="あ", start=0, length=0)
    board.post(pygame.TEXTINPUT, text="あ")
    board.up("a", scancode=pygame.KSCAN_A)
    board.post(pygame.TEXTEDITING, text="k", start=0, length=0)
    board.wait()
    assert board.fed == ["a", "k"]


def test_a_dead_key_is_not_taken_for_an_input_method(board):
    board.down("=", scancode=pygame.KSCAN_EQUALS)
    board.post(pygame.TEXTEDITING, text="ˆ", start=0, length=0)
    board.up("=", scancode=pygame.KSCAN_EQUALS)
    board.tap("e", "ê")
    assert board.fed == ["ê"]


def test_shift_swaps_the_keypad_although_windows_hides_it(board):
    board.down("left shift", mod=KMOD_NUM | KMOD_LSHIFT)
    for key in (pygame.K_KP_1, pygame.K_KP_8):
        board.up("left shift", KMOD_NUM)
        board.tap(key, "", KMOD_NUM)
        board.down("left shift", mod=KMOD_NUM | KMOD_LSHIFT)
    board.up("left shift", KMOD_NUM)
    board.tap(pygame.K_KP_8, "8", KMOD_NUM)
    assert board.fed == ["end", "up", "8"]


def test_on_macos_the_keypad_types_digits_until_clear_is_pressed(board):
    board.app.keyboard._mac = True
    for mod in (0, KMOD_LSHIFT, KMOD_NUM):
        board.tap(pygame.K_KP_8, "8", mod)
    assert board.fed == ["8", "up", "up"]


def test_on_macos_option_is_alt_with_enter_and_the_arrows(board):
    board.app.keyboard._mac = True
    board.tap("return", mod=KMOD_LALT)
    board.tap("left", mod=KMOD_LALT)
    assert (board.fed, board.context.settings.fullscreen) == (["alt+left"], True)


@pytest.mark.parametrize(
    ("key", "place", "text", "shift", "zoom"),
    [
        ("6", "6", "-", 0, 16),  # French
        (")", "MINUS", "", 0, 16),
        ("+", "RIGHTBRACKET", "+", 0, 48),  # German and Spanish
        ("-", "SLASH", "", 0, 16),
        ("´", "EQUALS", "", 0, 48),
        ("4", "4", "+", KMOD_LSHIFT, 48),  # Turkish
        ("-", "EQUALS", "-", 0, 16),
        ("+", "MINUS", "+", 0, 48),  # Swedish
        ("ó", "EQUALS", "ó", 0, 48),  # Hungarian
        (chr(0), "KP_PLUS", "", 0, 48),
        (chr(0), "KP_MINUS", "-", 0, 16),
    ],
)
def test_alt_with_plus_or_minus_zooms_in_any_layout(window, key, place, text, shift, zoom):
    rig = window("mag")
    rig.type("alt+t")
    code = ord(key) or getattr(pygame, f"K_{place}")
    rig.tap(code, text, KMOD_LALT | shift, scancode=getattr(pygame, f"KSCAN_{place}"))
    assert (rig.context.settings.tile_zoom, rig.fed) == (zoom, [])


def test_altgr_on_a_zoom_key_still_types(board):
    board.tap("=", "}", KMOD_RALT, scancode=pygame.KSCAN_EQUALS)
    board.tap("+", "~", KMOD_RALT, scancode=pygame.KSCAN_RIGHTBRACKET)
    board.tap(ord("ß"), "\\", KMOD_RALT, scancode=pygame.KSCAN_MINUS)
    assert board.fed == ["}", "~", "\\"]
