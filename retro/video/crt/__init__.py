"""Scaling a picture to the window, sharp or as a tube shows it: beam, glow and curve."""
