"""`python -m retro` is the `retro` command."""

import sys

from retro.cli import main

if __name__ == "__main__":
    sys.exit(main())
