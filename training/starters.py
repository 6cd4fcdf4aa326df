"""Rebuilds the shipped bundles from the simulators: `python -m training.starters [TASK...]`."""

import importlib
import sys

from edge_agent.models import bundle
from edge_agent.models.bundle import STARTERS
from edge_agent.tasks.registry import TASKS
from training.job import Trained

if __name__ == "__main__":
    for task in sys.argv[1:] or TASKS:
        trained: Trained = importlib.import_module(f"training.{task}.starter").starter()
        validated = trained.validated
        validated.require_useful()
        bundle.save(STARTERS / f"{task}.zip", validated.model, validated.golden_inputs)
        print(validated.summary())
