"""What the window asks of an X server's desktop."""

import shutil

import pytest

from tests.desktop.test_real_window import desktop, display, pytestmark  # noqa: F401


@pytest.mark.skipif(not shutil.which("xprop"), reason="needs xprop")
def test_the_desktop_keeps_its_effects(desktop):  # noqa: F811
    desktop.open("mindmaster")
    properties = desktop.run(f"xprop -id {desktop.window}")
    assert "WM_CLASS" in properties and "_NET_WM_BYPASS_COMPOSITOR" not in properties
