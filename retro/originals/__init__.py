"""Other people's files: recognising, importing and loading them."""
