"""Rebuilds the shipped bundles from the simulators: `python -m training.starters [TASK...]`."""

import sys

from edge_agent.models import bundle
from edge_agent.models.bundle import STARTERS
from edge_agent.tasks.registry import TASKS
from training.pipeline import pipeline_of

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - TASKS.keys():
        sys.exit(f"unknown task {min(unknown)}; the tasks are {', '.join(TASKS)}")
    for task in sys.argv[1:] or TASKS:
        if validated := pipeline_of(task).starter():
            validated.require_useful()
            bundle.save(STARTERS / f"{task}.zip", validated.model, validated.golden_inputs)
            print(validated.summary())
        else:
            print(f"{task} has no starter")
