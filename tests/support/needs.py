import os
import shutil

import pytest


def program(name):
    """The path of an outside program. Without it a test skips, except in CI, where it fails."""
    path = shutil.which(name)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path
