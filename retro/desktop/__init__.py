"""The window, with its keyboard, audio, launcher and menus."""
