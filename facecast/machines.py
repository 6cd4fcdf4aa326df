"""The two simulated machines, with the configs that describe them."""

from pathlib import Path

from edge_agent.core.recording import Recording

_PACKAGE = Path(__file__).parent
_CONFIGS = {"tbm": "config.yaml", "shearer": "examples/shearer.yaml"}


def config_path(machine: str) -> Path:
    """A wheel carries the configs inside the package, and a checkout beside it."""
    packaged = _PACKAGE / _CONFIGS[machine]
    return packaged if packaged.exists() else _PACKAGE.parent / _CONFIGS[machine]


def simulated(machine: str, seconds: int, seed: int) -> Recording:
    if machine == "tbm":
        from edge_agent.simulator.tbm import simulate

        return simulate(seconds, seed).recording
    from edge_agent.simulator.cable import shift

    return shift(seconds, seed)
