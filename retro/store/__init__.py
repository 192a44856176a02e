"""A game that is never lost: its journal, snapshot, saves and past runs."""
