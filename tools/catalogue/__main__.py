"""Play the scripts again and rewrite the catalogue: python -m tools.catalogue"""

from dataclasses import replace

from retro.games.mag import RULES_VERSION

from . import mag_scripts, stored


def rewrite(game: str, rules_version: int, scripted: list[stored.StoredGame]) -> None:
    games = [replace(each, hashes=list(each.play())) for each in scripted]
    stored.write(game, stored.Catalogue(rules_version, games))
    keys, size = sum(len(each.keys) for each in games), stored.path_of(game).stat().st_size
    print(f"{stored.path_of(game)}: {len(games)} games, {keys:,} keys, {size / 1000:.0f} kB")


if __name__ == "__main__":
    rewrite("mag", RULES_VERSION, list(mag_scripts.games()))
