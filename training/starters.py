"""Rebuilds the shipped bundles from the simulators: `python -m training.starters [TASK...]`."""

import importlib
import sys

from edge_agent.models import bundle
from edge_agent.models.store import STARTERS
from edge_agent.site import Tasks
from training.job import Trained

if __name__ == "__main__":
    for task in sys.argv[1:] or Tasks.__struct_fields__:
        trained: Trained = importlib.import_module(f"training.{task}.starter").starter()
        validated = trained.validated
        validated.require_useful()
        bundle.save(STARTERS / f"{task}.zip", validated.model, validated.golden_inputs)
        print(validated.summary())
