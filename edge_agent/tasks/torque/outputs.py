"""What the torque task publishes."""

from edge_agent.core.outputs import Output, Text
from edge_agent.core.site import Site
from edge_agent.tasks.torque.indices import Indices
from edge_agent.tasks.torque.recent_signals import HORIZON
from edge_agent.tasks.torque.settings import TorqueSettings

NONE = -1.0
"""Published where a number does not apply, since NaN would show as Bad."""


def declare(site: Site, geology: bool) -> tuple[Output, ...]:
    unit, indices = site.signals["torque"].unit, Indices(site)
    span = (0.0, 1.25 * site.settings(TorqueSettings).limit)

    def array(name: str, label: Text, description: str, column: str) -> Output:
        return Output(name, label, description, float, unit, span, HORIZON, column)

    def derived(
        name: str, label: Text, description: str, unit: str, span: tuple[float, float], column: str
    ) -> Output:
        return Output(name, label, description, float, unit, span, column=column)

    def measured(name: str, label: Text, description: str, own_unit: str, column: str) -> Output:
        own_span = span if own_unit == unit else None
        return Output(name, label, description, float, own_unit, own_span, 0, column, measured=True)

    outputs = (
        array("Forecast", Text("Forecast", "预测扭矩"), "Torque 1 to 10 periods ahead.", "torque"),
        array("Lower", Text("Lower bound", "下界"), "Of the 90% interval.", "torque_lo"),
        array("Upper", Text("Upper bound", "上界"), "Of the 90% interval.", "torque_hi"),
        derived(
            "Peak",
            Text("Peak ahead", "预测峰值"),
            "The largest of the ten forecasts, in either direction.",
            *(unit, span, "torque_peak"),
        ),
        derived(
            "PercentOfLimit",
            Text("Peak as share of limit", "峰值占限值比例"),
            "Peak as a percentage of Limit.",
            *("%", (0, 125), "percent_of_limit"),
        ),
        derived(
            "OverloadProbability",
            Text("Chance of overload", "超限概率"),
            "The chance that torque reaches Limit within the horizon.",
            *("", (0, 1), "overload_probability"),
        ),
        derived(
            "SecondsToLimit",
            Text("Seconds to limit", "距限值秒数"),
            "When that chance passes the warning's threshold: 0 at the limit, -1 if it does not.",
            *("s", (NONE, HORIZON * site.period_s), "seconds_to_limit"),
        ),
        derived(
            "Skill",
            Text("Skill", "预测技巧"),
            "1 less the model's recent error over that of holding the last value.",
            *("", (-1, 1), "torque_skill"),
        ),
        derived(
            "Coverage",
            Text("Coverage", "区间覆盖率"),
            "The share of recent torque that fell within its interval, 0 at first. The aim is 0.9.",
            *("", (0, 1), "torque_coverage"),
        ),
        Output(
            "Source",
            Text("Source", "预测来源"),
            "What the forecast comes from: model, or persistence.",
            str,
            column="torque_source",
        ),
        measured("Measured", Text("Torque", "实测扭矩"), "Raw torque.", unit, "torque_measured"),
        measured("Limit", Text("Limit", "限值"), "The limit in force now.", unit, "torque_limit"),
        measured(
            "Smoothed",
            Text("Smoothed torque", "平滑扭矩"),
            "Cleaned torque after the Savitzky-Golay filter.",
            *(unit, "torque_smoothed"),
        ),
        measured("Fpi", Text("FPI", "FPI"), "Thrust over penetration.", indices.fpi_unit, "fpi"),
        measured("Tpi", Text("TPI", "TPI"), "Torque over penetration.", indices.tpi_unit, "tpi"),
    )
    ground = (
        Output(
            "Ground.Place",
            Text("Place in geology table", "地质表位置"),
            "Where the chainage lies: inside, overlap, gap or outside.",
            str,
            column="ground_place",
            measured=True,
        ),
        measured(
            "Ground.SoftHardRatio",
            Text("Soft share of face", "软硬比"),
            "The share of the face that is soft rock; -1 if unknown.",
            *("", "soft_hard_ratio"),
        ),
        measured(
            "Ground.Strength",
            Text("Equivalent strength", "等效强度"),
            "The layers' mean compressive strength; -1 if unknown.",
            *("MPa", "strength_mpa"),
        ),
        measured(
            "Ground.Integrity",
            Text("Rock class", "围岩等级"),
            "From 1, the soundest; -1 if unknown.",
            *("", "integrity"),
        ),
    )
    return outputs + ground if geology else outputs
