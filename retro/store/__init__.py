"""A game that is never lost: the files of its history, its saved states and its results."""
