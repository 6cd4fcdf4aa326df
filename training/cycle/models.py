"""The models that `--model` names."""

from collections.abc import Callable
from functools import partial

from edge_agent.core.errors import Refusal
from training.cycle import bilstm, default
from training.cycle.dataset import Cycles
from training.cycle.fitted import Fitted
from training.job import Job

Fitter = Callable[[Job, Cycles], Fitted]

DEFAULT = "ensemble"
_FITTERS: dict[str, Fitter] = {
    DEFAULT: partial(default.fit_site, default.ensemble),
    "linear": partial(default.fit_site, default.ridge),
    "pso-bilstm": partial(bilstm.fit_site, bilstm.Design(swarm=True)),
    "bilstm": partial(bilstm.fit_site, bilstm.Design(swarm=False)),
}
MODELS = tuple(_FITTERS)


def fitter(name: str) -> Fitter:
    if name not in _FITTERS:
        raise Refusal(f"unknown cycle model '{name}'; choose from {', '.join(MODELS)}")
    return _FITTERS[name]
