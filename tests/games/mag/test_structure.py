"""How the port is put together."""

from retro.games.mag.creatures import powers
from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.creatures.traits import Breath, Power, Trait


def test_every_trait_power_and_breath_belongs_to_a_species():
    assert {trait for species in SPECIES for trait in species.traits} == set(Trait)
    assert {species.power for species in SPECIES} == set(Power)
    assert {species.breath for species in SPECIES} == set(Breath)


def test_every_power_has_one_function():
    entered = [*powers.before_blows, *powers.instead_of_blows, *powers.after_hit]
    assert sorted(entered) == sorted(set(Power) - {Power.NONE})
