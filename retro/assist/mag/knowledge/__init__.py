"""What the player has seen, and what follows from it. Only `sight` reads the game's level."""
