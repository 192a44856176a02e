"""Playing by ear: when the words of `retro.speech` are said, and the keys that ask for them."""
