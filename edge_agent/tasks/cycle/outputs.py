"""The `Cycle.` nodes, and what the operator is told when they are not good."""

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

NO_MODEL = Text("No cycle model is loaded.", "未加载循环模型。")
NO_CYCLE = Text("Waiting for the first complete cycle.", "等待第一个完整的掘进循环。")
TYPICAL = Text(
    "No cycle has been completed yet, so this rests on typical values from training.",
    "尚无完整的掘进循环，预测依据训练数据的典型值。",
)
MISSED = Text(
    "Strokes may have been missed, so this rests on older ground until the next cycle ends.",
    "可能漏记了掘进循环，下一循环结束前预测依据的是较早的地层。",
)
BAD_INPUT = Text(
    "Advance rate, thrust, torque or speed is bad, so the stroke cannot be followed.",
    "推进速度、总推力、刀盘扭矩或转速无效，无法跟踪掘进循环。",
)
BAD_ROW = Text(
    "The last cycle lacks a value, so this rests on the cycles before it.",
    "上一循环缺少数值，预测依据更早的循环。",
)


def declared(units: Mapping[str, str]) -> tuple[Output, ...]:
    outputs = [
        Output(
            "Phase",
            Text("Phase", "掘进阶段"),
            "Where the stroke is now: idle, rising, stable or falling.",
            str,
            measured=True,
        ),
        Output("Count", Text("Cycles", "循环数"), "Cycles completed.", int, always_good=True),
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
