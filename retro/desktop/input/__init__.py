"""The keyboard in any layout, and game controllers, as the names of keys."""
