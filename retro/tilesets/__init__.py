"""Reading sets of tiles: our table of names with its PNG, and libGDX atlases."""
