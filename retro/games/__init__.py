"""The two games. Each knows only its own machine."""
