"""Measure how many changed dice MAG's catalogue notices: python -m tools.catalogue.mutants

Each call of `roll`, `one_in`, `dice` or `pick` whose last argument is a number, a named constant
or an entry of a table has that argument raised by one, in turn. The source files are not touched.
"""

import ast
import sys
from collections import Counter
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from retro import RetroError

from . import stored

PACKAGE = "retro.games.mag"
DICE = ("roll", "one_in", "dice", "pick")
Figure = int | range | tuple[int, int]
MOST_DRAWS = 2_000_000  # at one call in one game; more means that the change made a loop endless


class Mutator(ast.NodeTransformer):
    """Imports MAG with each such argument `n` rewritten to `figure_at("file:line:column", n)`."""

    def __init__(self) -> None:
        self.calls: dict[str, str] = {}  # the source text, by place
        self.raised: str | None = None
        self.draws: Counter[str] = Counter()
        self._file = ""

    def figure_at(self, place: str, figure: Figure) -> Figure:
        self.draws[place] += 1
        if self.draws[place] > MOST_DRAWS:
            raise RetroError(f"{place}: endless loop")
        if place != self.raised:
            return figure
        if isinstance(figure, range):
            return range(figure.start, figure.stop + 1)
        return figure + 1 if isinstance(figure, int) else (figure[0], figure[1] + 1)

    def rewrite(self, path: Path) -> CodeType:
        self._file = path.as_posix().rpartition("/mag/")[2]
        tree = self.visit(ast.parse(path.read_bytes()))
        return compile(ast.fix_missing_locations(tree), path, "exec")

    def visit_Call(self, node: ast.Call) -> ast.Call:
        text = ast.unparse(node)
        self.generic_visit(node)
        if ast.unparse(node.func).rpartition(".")[2] not in DICE:
            return node
        last = node.args[-1]
        figure = last.value if isinstance(last, ast.Starred) else last
        if _is_constant(figure):
            place = f"{self._file}:{node.lineno}:{node.col_offset + 1}"
            self.calls[place] = text
            call = ast.Call(ast.Name("figure_at", ast.Load()), [ast.Constant(place), figure], [])
            node.args[-1] = call if figure is last else ast.Starred(call, ast.Load())
        return node

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.startswith(PACKAGE) else None
        if spec and spec.origin:
            spec.loader = _Loader(name, spec.origin, self)
        return spec


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, mutator: Mutator) -> None:
        super().__init__(name, path)
        self._mutator = mutator

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["figure_at"] = self._mutator.figure_at
        exec(self._mutator.rewrite(Path(self.path)), vars(module))


def _is_constant(node: ast.expr) -> bool:
    name = ast.unparse(node.value if isinstance(node, ast.Subscript) else node).rpartition(".")[2]
    return isinstance(node, ast.Constant) or (name.isidentifier() and name.isupper())


def _differs(mutator: Mutator, game: stored.StoredGame) -> bool:
    mutator.draws = Counter()
    try:
        return game.first_difference() is not None
    except RetroError:
        return True


def main() -> None:
    assert PACKAGE not in sys.modules, "MAG was imported too early to be rewritten"
    mutator = Mutator()
    sys.meta_path.insert(0, mutator)
    played = []
    for game in stored.read("mag").games:
        if _differs(mutator, game):
            sys.exit(f"{game.name} fails with nothing changed")
        played.append((game, mutator.draws))

    missed = 0
    for place, text in sorted(mutator.calls.items()):
        mutator.raised = place
        # A game that never makes the call cannot notice it. The likeliest to do so go first.
        reaching = [(draws[place] / len(game.keys), game) for game, draws in played if draws[place]]
        reaching.sort(key=lambda pair: -pair[0])
        if not any(_differs(mutator, game) for _, game in reaching):
            missed += 1
            print(f"missed {place} {text}: drawn {sum(draws[place] for _, draws in played)} times")
    total = len(mutator.calls)
    print(f"caught {total - missed} of {total} ({1 - missed / total:.1%})")


if __name__ == "__main__":
    main()
