"""Play the scripts again and rewrite the catalogues: python -m tools.catalogue"""

import sys

from retro.games import mag, mindmaster

from . import mag_scripts, mindmaster_scripts, stored

if __name__ == "__main__":
    for game, rules_version, scripted in (
        ("mag", mag.RULES_VERSION, mag_scripts.games()),
        ("mindmaster", mindmaster.RULES_VERSION, mindmaster_scripts.games()),
    ):
        try:
            games = stored.rewrite(game, rules_version, scripted).games
        except stored.RulesChangedError as error:
            sys.exit(str(error))
        path, keys = stored.path_of(game), sum(len(each.keys) for each in games)
        print(f"{path}: {len(games)} games, {keys:,} keys, {path.stat().st_size / 1000:.0f} kB")
