"""`python -m facecast`."""

import sys

from facecast.cli import main

if __name__ == "__main__":
    sys.exit(main())
