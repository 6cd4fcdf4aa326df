"""The progress bar of all long work."""

from functools import partial

from tqdm import tqdm

progress = partial(tqdm, disable=None, leave=False, mininterval=1)
"""It is drawn on a terminal only, and is wiped when the work is done."""
