"""Key repeat and game controllers, for every host."""
