"""The player's folder: originals, settings, saves, journals and replays."""
