"""What the cable task publishes."""

import re

from edge_agent.core.errors import Refusal
from edge_agent.core.outputs import COVERAGE, Output, Text
from edge_agent.core.site import Site
from edge_agent.tasks.cable.channel import is_wavelength
from edge_agent.tasks.cable.sensors import settings_of


def node(signal: str) -> str:
    """`control_core_1` is served as `ControlCore1`."""
    return "".join(word[:1].upper() + word[1:] for word in re.split(r"[\W_]+", signal))


def declare(site: Site, counts_bends: bool) -> tuple[Output, ...]:
    settings = settings_of(site)
    nodes = [node(name) for name in settings.outputs]
    if clashing := [n for n in settings.outputs if not node(n) or nodes.count(node(n)) > 1]:
        raise Refusal(
            f"tasks.cable.outputs: {', '.join(clashing)} must differ in letters or digits, "
            "since each gets a node of its own"
        )
    declared = [output for name in settings.outputs for output in _of_conductor(site, name)]
    declared += [
        Output(
            "MostLoaded",
            Text("Most loaded", "受力最大的线芯"),
            "The output that is nearest its limit; without limits, the largest.",
            str,
        ),
        Output(
            "UnobservedHours",
            Text("Time unobserved", "未监测时长"),
            "Time in this cable's life for which no stress is known: stops of the agent, gaps, "
            "fibre faults.",
            unit="h",
            always_good=True,
        ),
    ]
    if counts_bends:
        description = "Bends there and back in this cable's life, counted on the first input."
        label = Text("Bend cycles", "弯曲次数")
        declared.append(Output("BendCycles", label, description, int, always_good=True))
    for name in settings.inputs:
        if is_wavelength(unit := site.signals[name].unit):
            label = Text(f"Zero of {name}", f"{name} 零点")
            description = "The unloaded wavelength that shifts are measured from."
            declared.append(
                Output(f"{node(name)}.Zero", label, description, unit=unit, always_good=True)
            )
    return tuple(declared)


def _of_conductor(site: Site, name: str) -> list[Output]:
    settings, unit, stem = settings_of(site), site.signals[name].unit, node(name)
    limit = settings.limits.get(name, settings.limit)
    span = (-1.25 * limit, 1.25 * limit) if limit else None
    what = "shift from its zero" if is_wavelength(unit) else "stress"
    declared = [
        Output(
            f"{stem}.Stress",
            Text(stem, stem),
            f"The inferred {what}.",
            unit=unit,
            range=span,
            column=name,
        )
    ]
    for end, zh in (("Lower", "下限"), ("Upper", "上限")):
        label = Text(f"{stem}, {end.lower()}", f"{stem} {zh}")
        description = f"The {end.lower()} end of its {COVERAGE:.0%} interval."
        declared.append(Output(f"{stem}.Stress.{end}", label, description, unit=unit, range=span))
    if settings.fatigue:
        declared.append(
            Output(
                f"{stem}.Damage",
                Text(f"{stem} damage", f"{stem} 损伤"),
                "Miner's sum over this cable's life: an index, not a promised life.",
                range=(0, 1),
                column=f"{name}_damage",
                always_good=True,
            )
        )
    return declared
