"""What the cycle task publishes."""

from collections.abc import Mapping

from edge_agent.core.outputs import Output, Text

NODES = ("AdvanceRate", "Thrust", "Torque", "Power")
"""The node of each of TARGETS."""

_WORDS = {
    "advance_rate": ("advance rate", "推进速度"),
    "thrust": ("thrust", "总推力"),
    "torque": ("torque", "刀盘扭矩"),
    "power": ("power", "刀盘功率"),
}


def declare(units: Mapping[str, str]) -> tuple[Output, ...]:
    outputs = [
        Output(
            "Phase",
            Text("Phase", "掘进阶段"),
            "Where the stroke is now: idle, rising, stable or falling.",
            str,
            measured=True,
        ),
        Output(
            "Count", Text("Cycles", "循环数"), "Strokes or rings logged.", int, always_good=True
        ),
        Output(
            "Refined",
            Text("Refined", "已修正"),
            "Whether the prediction has taken in this stroke's first 30 s under load.",
            bool,
        ),
    ]
    for node, (target, (en, zh)) in zip(NODES, _WORDS.items(), strict=True):
        unit = units[target]
        outputs += [
            Output(
                f"Next.{node}",
                Text(f"Expected {en}", f"预测{zh}"),
                f"The stable {en} to expect from the coming stroke, or from the one under way.",
                unit=unit,
            ),
            Output(
                f"Next.{node}.Lower",
                Text(f"Expected {en}, lower", f"预测{zh}下限"),
                "The lower end of its 90% interval.",
                unit=unit,
            ),
            Output(
                f"Next.{node}.Upper",
                Text(f"Expected {en}, upper", f"预测{zh}上限"),
                "The upper end of its 90% interval.",
                unit=unit,
            ),
            Output(
                f"Last.{node}",
                Text(f"Last {en}", f"上一循环{zh}"),
                f"The stable {en} of the last cycle.",
                unit=unit,
                measured=True,
            ),
        ]
    return tuple(outputs)
