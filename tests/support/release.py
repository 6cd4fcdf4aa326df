"""What release 0.1.0 stored, and what it gave. tests/release/README.md lists the files."""

import csv
import gzip
import json
import shutil

import numpy as np

from tests.support.paths import ROOT
from tests.support.site import write_config

RELEASE = ROOT / "tests/release/0.1.0"
NAMES = json.loads((RELEASE / "names.json").read_bytes())
CONFIGS = {"tbm": RELEASE / "configs/config.yaml", "shearer": RELEASE / "configs/shearer.yaml"}

# Models run in float32, and their last digits differ between processors.
SHARE_OF_VALUE, SHARE_OF_COLUMN = 1e-4, 1e-5


def old_bundle(name):
    """`torque`, `cycle`, `cable`, any of them with `-starter`, `torque-ridge`, `torque-window`."""
    return RELEASE / f"bundles/{name}.zip"


def old_checkpoint(task):
    """The newer of a task's two checkpoints. It was saved while `old_bundle(task)` served."""
    (path,) = RELEASE.glob(f"state/*/checkpoints/{task}.a.checkpoint")
    return path


def old_input(name):
    """`tbm` or `shearer`: the rows after those that made the state folder. Or `tbm-recorded`."""
    return RELEASE / f"inputs/{name}.csv.gz"


def old_site(folder, machine="tbm", **changes):
    """The config of a site just upgraded from 0.1.0, with its state folder in `folder`/state."""
    shutil.copytree(RELEASE / "state" / machine, folder / "state")
    return write_config(folder, CONFIGS[machine], **changes)


def csv_rows(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def differences(old_rows, new_rows):
    """A line for each old column that is gone, or differs by more than rounding."""
    assert len(old_rows) == len(new_rows) > 0
    found = []
    for name in old_rows[0]:
        if name not in new_rows[0]:
            found.append(f"{name} is gone")
            continue
        old, new = ([row[name] for row in rows] for rows in (old_rows, new_rows))
        if len(unequal := np.flatnonzero(~_alike(old, new))):
            first = unequal[0]
            found.append(
                f"{name} differs in {len(unequal)} of {len(old)} rows, "
                f"first where {old[first]!r} became {new[first]!r}"
            )
    return found


def _alike(old, new):
    try:
        old, new = (np.array([cell or "nan" for cell in cells], float) for cells in (old, new))
    except ValueError:
        return np.array(old) == np.array(new)
    largest = np.nanmax(np.abs(old), initial=0)
    return np.isclose(new, old, SHARE_OF_VALUE, SHARE_OF_COLUMN * largest, equal_nan=True)
