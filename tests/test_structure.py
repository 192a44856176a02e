"""The rules of the layout that import-linter does not hold."""

import ast
import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import retro

PACKAGE = Path(retro.__file__).parent
FILES = sorted(PACKAGE.rglob("*.py"))


def imports(path):
    """Every name that could be a module, also those imported only for annotations."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def import_graph():
    return {
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): set(imports(path))
        for path in FILES
    }


def test_no_modules_import_each_other():
    order = list(TopologicalSorter(import_graph()).static_order())
    assert order.index("retro.games.mag.screens.top_line") < order.index("retro.games.mag.game")


def test_no_folder_is_a_long_flat_list():
    sizes = Counter(path.parent.relative_to(PACKAGE) for path in FILES)
    long = {folder.parts[0] for folder, size in sizes.items() if size > 24}
    assert long <= {"games", "fonts"}


def test_only_sight_reads_the_level():
    reads = re.compile(r"(?<!world)\.(level|hero_room)\b")
    files = (PACKAGE / "assist").rglob("*.py")
    assert [path.name for path in files if reads.search(path.read_text("utf-8"))] == ["sight.py"]


def test_the_table_of_comforts_loads_no_game():
    code = "import sys, retro.ui.settings.rows; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "retro.assist.mag.comforts" in loaded
    assert not {"retro.games.mag.game", "retro.games.mindmaster.program"} & set(loaded)
