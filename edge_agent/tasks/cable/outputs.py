"""What the cable task publishes."""

import re

from edge_agent.core.errors import Refusal
from edge_agent.core.outputs import COVERAGE, Output, Text
from edge_agent.core.site import Site
from edge_agent.tasks.cable.fibre_units import is_wavelength
from edge_agent.tasks.cable.sensors import settings_of


def _percentage(name: str, label: Text, description: str) -> Output:
    return Output(name, label, description, unit="%", range=(0, 100), always_good=True)


_OF_OVERSTRESS = (
    Output(
        "Overstress.Conductor",
        Text("Overstressed conductor", "应力超限的线芯"),
        "The conductor that `Overstress` names. Empty while that warning is off.",
        str,
        always_good=True,
    ),
    Output(
        "Overstress.Now",
        Text("Over the limit now", "当前超限"),
        "Whether a stress on show is at or over its limit. The warning lasts longer.",
        bool,
    ),
)
_OF_FATIGUE = (
    Output(
        "Fatigue.Conductor",
        Text("Most worn conductor", "损伤最大的线芯"),
        "The conductor with the most damage, which `CableFatigue` names. Empty without damage.",
        str,
        always_good=True,
    ),
    _percentage(
        "Fatigue.Used",
        Text("Fatigue index used", "疲劳指数已用"),
        "That conductor's damage, as a share of an index of 1.",
    ),
    _percentage(
        "Fatigue.Limit",
        Text("Warning level", "报警水平"),
        "The share at which `CableFatigue` is raised.",
    ),
    Output(
        "Fatigue.DaysToWarning",
        Text("To warning at the recent rate (extrapolated)", "按近期速率至报警水平（外推）"),
        "An extrapolation, not a promised life: how long the first conductor would take to reach "
        "the warning level, if damage went on as in about the last week.",
        unit="d",
        always_good=True,
    ),
)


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
    if settings.limit or settings.limits:
        declared += _OF_OVERSTRESS
    if settings.fatigue:
        declared += _OF_FATIGUE
    return tuple(declared + [end for name in settings.outputs for end in _interval(site, name)])


def _of_conductor(site: Site, name: str) -> list[Output]:
    settings, unit, stem = settings_of(site), site.signals[name].unit, node(name)
    what = "shift from its zero" if is_wavelength(unit) else "stress"
    declared = [
        Output(
            f"{stem}.Stress",
            Text(stem, stem),
            f"The inferred {what}.",
            unit=unit,
            range=_span(site, name),
            column=name,
        )
    ]
    if settings.limit_of(name):
        label = Text(f"{stem} limit", f"{stem} 限值")
        description = "The stress that raises `Overstress`, in tension or in compression."
        declared.append(
            Output(f"{stem}.Stress.Limit", label, description, unit=unit, always_good=True)
        )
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
        label = Text(f"{stem} index used", f"{stem} 损伤指数已用")
        description = "The same damage, as a share of an index of 1."
        declared.append(_percentage(f"{stem}.Damage.Used", label, description))
    return declared


def _interval(site: Site, name: str) -> list[Output]:
    stem = node(name)
    return [
        Output(
            f"{stem}.Stress.{end}",
            Text(f"{stem}, {end.lower()}", f"{stem} {zh}"),
            f"The {end.lower()} end of its {COVERAGE:.0%} interval, if the model has one.",
            unit=site.signals[name].unit,
            range=_span(site, name),
            column=f"{name}_{suffix}",
            since=2,
        )
        for end, zh, suffix in (("Lower", "下限", "lo"), ("Upper", "上限", "hi"))
    ]


def _span(site: Site, name: str) -> tuple[float, float] | None:
    limit = settings_of(site).limit_of(name)
    return (-1.25 * limit, 1.25 * limit) if limit else None
