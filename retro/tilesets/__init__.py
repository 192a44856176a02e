"""Reading sets of tiles: our table of names with its pictures, and libGDX atlases."""
