"""What the cycle task tells the operator."""

from edge_agent.core.outputs import Text

NO_CYCLE = Text("Waiting for the first complete cycle.", "等待第一个完整的掘进循环。")
TYPICAL = Text(
    "No cycle has been completed yet, so this rests on typical values from training.",
    "尚无完整的掘进循环，预测依据训练数据的典型值。",
)
MISSED = Text(
    "A stroke was left out, or one may have been missed in a gap in the input that no ring number "
    "or chainage explains. This rests on older ground until the next cycle ends.",
    "有掘进行程未计入，或数据中断且无法由环号、里程确认是否漏记。下一循环结束前预测依据的是较早的地层。",
)
BAD_INPUT = Text(
    "Advance rate, thrust, torque or speed is bad, so the stroke cannot be followed.",
    "推进速度、总推力、刀盘扭矩或转速无效，无法跟踪掘进循环。",
)
BAD_ROW = Text(
    "The last cycle lacks a value, so this rests on the cycles before it.",
    "上一循环缺少数值，预测依据更早的循环。",
)

LEFT_OUT = {
    "too_short": Text("Too short for a cycle", "时间过短，不计为循环"),
    "too_long": Text("Too long for a cycle", "时间过长，不计为循环"),
    "missing_value": Text("A value is missing", "缺少数值"),
}
"""By the code in the log's `left_out`."""
