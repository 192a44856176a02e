"""`python -m retro` is the `retro` command."""

import sys

from retro.cli.startup import main

if __name__ == "__main__":
    sys.exit(main())
