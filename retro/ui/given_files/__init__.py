"""Files that the player gives: dropping and choosing them, and the font and tiles in use."""
