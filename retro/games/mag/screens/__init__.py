"""All that MAG shows and asks, through the BIOS."""
