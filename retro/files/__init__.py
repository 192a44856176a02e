"""Files of any kind: bounded reading, atomic writing, locks, seals, zips and disk images."""
