"""How the port is put together."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import retro.games.mag
from retro.games.mag.creatures import powers
from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.creatures.traits import Breath, Power, Trait

PACKAGE = Path(retro.games.mag.__file__).parent


def imports(path):
    """Every name that could be a module, also those imported only for annotations."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_no_modules_import_each_other():
    graph = {
        ".".join(("retro.games.mag", *path.relative_to(PACKAGE).with_suffix("").parts)): set(
            imports(path)
        )
        for path in PACKAGE.rglob("*.py")
    }
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("retro.games.mag.screens.top_line") < order.index("retro.games.mag.game")


def test_every_trait_power_and_breath_belongs_to_a_species():
    assert {trait for species in SPECIES for trait in species.traits} == set(Trait)
    assert {species.power for species in SPECIES} == set(Power)
    assert {species.breath for species in SPECIES} == set(Breath)


def test_every_power_has_one_function():
    entered = [*powers.before_blows, *powers.instead_of_blows, *powers.after_hit]
    assert sorted(entered) == sorted(set(Power) - {Power.NONE})
