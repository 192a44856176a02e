"""What both machines and both games stand on: emulated time, keys, files and the runner."""
