"""What each warning says. A form that ends in _PAST is for a cause that has passed."""

from edge_agent.core.outputs import Text

NOTHING = Text("", "")

OVERLOAD = Text(
    "Torque is over the limit of {limit:.5g} {unit} now, with a peak so far of {peak:.5g}. "
    "Reduce the advance.",
    "扭矩当前超过限值 {limit:.5g} {unit}，迄今峰值为 {peak:.5g}。请降低推进速度。",
)
OVERLOAD_PAST = Text(
    "Torque was over the limit, with a peak of {peak:.5g} {unit}.",
    "扭矩曾超过限值，峰值为 {peak:.5g} {unit}。",
)
ONLY_PROPOSED = Text(
    " This limit is a proposal, not the machine's own.", "该限值仅为建议值，并非设备的实际限值。"
)

STALL = Text(
    "The cutterhead is not turning, under a torque of up to {peak:.5g} {unit}. Stop the advance.",
    "刀盘未转动，扭矩最高达 {peak:.5g} {unit}。请停止推进。",
)
STALL_PAST = Text(
    "The cutterhead was stalled, under a torque of up to {peak:.5g} {unit}.",
    "刀盘曾卡停，扭矩最高达 {peak:.5g} {unit}。",
)

AHEAD = Text(
    "Torque may reach the limit of {limit:.5g} {unit} within {seconds:g} s "
    "(about {chance:.0%} chance). {advice}",
    "扭矩可能在 {seconds:g} 秒内达到限值 {limit:.5g} {unit}（概率约 {chance:.0%}）。{advice}",
)
AHEAD_PAST = Text(
    "The chance of overload had risen to about {chance:.0%}.", "超限概率曾升至约 {chance:.0%}。"
)
EASE = Text("Ease the advance.", "请放缓推进。")
EASE_TO = Text("Ease the advance to {rate:g} {unit}.", "请将推进速度降至 {rate:g} {unit}。")
STAY_BELOW = Text(
    "Keep the advance at or below {rate:g} {unit}.", "推进速度请勿超过 {rate:g} {unit}。"
)

GROUND_CHANGE = Text(
    "The ground has turned up to {percent}% {way}{place}, going by torque and thrust. "
    "Check the muck and the face.",
    "据扭矩和推力判断，地层{place}{way}，幅度最高达 {percent}%。请检查渣土和掌子面。",
)
HARDER, SOFTER = Text("harder", "变硬"), Text("softer", "变软")
SINCE_CHAINAGE = Text(" since chainage {chainage}", "自里程 {chainage} 起")

MISMATCH = Text(
    "Torque has reached {ratio:.1f} times what thrust and penetration explain. Check for {cause}.",
    "扭矩曾达到推力和贯入度对应值的 {ratio:.1f} 倍。请检查是否{cause}。",
)
CLOGGED = Text("clogged cutters or loose blocks", "刀具结泥或有松动岩块")
DAMAGED = Text("worn or damaged cutters", "刀具磨损或损坏")

OUT_OF_DEPTH = Text(
    "The model's error has reached {ratio:.2f} times that of holding the last value, which is "
    "served instead. If this lasts, train on recent recordings.",
    "模型误差最高达保持最新值的 {ratio:.2f} 倍，现改用最新值。若持续如此，请用近期数据重新训练。",
)
OUT_OF_DEPTH_PAST = Text(
    "The model's error had reached {ratio:.2f} times that of holding the last value. "
    "The model serves again.",
    "模型误差曾达保持最新值的 {ratio:.2f} 倍，现已恢复使用模型。",
)
