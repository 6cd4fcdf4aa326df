"""What the torque task tells the operator."""

from edge_agent.core.outputs import Text, WarningKind

LABELS = {
    "Forecast": Text("Forecast", "预测扭矩"),
    "Lower": Text("Lower bound", "下界"),
    "Upper": Text("Upper bound", "上界"),
    "Peak": Text("Peak ahead", "预测峰值"),
    "PercentOfLimit": Text("Peak as share of limit", "峰值占限值比例"),
    "OverloadProbability": Text("Chance of overload", "超限概率"),
    "SecondsToLimit": Text("Seconds to limit", "距限值秒数"),
    "Skill": Text("Skill", "预测技巧"),
    "Coverage": Text("Coverage", "区间覆盖率"),
    "Source": Text("Source", "预测来源"),
    "Measured": Text("Torque", "实测扭矩"),
    "Limit": Text("Limit", "限值"),
    "Smoothed": Text("Smoothed torque", "平滑扭矩"),
    "Fpi": Text("FPI", "FPI"),
    "Tpi": Text("TPI", "TPI"),
    "Ground.Place": Text("Place in geology table", "地质表位置"),
    "Ground.SoftHardRatio": Text("Soft share of face", "软硬比"),
    "Ground.Strength": Text("Equivalent strength", "等效强度"),
    "Ground.Integrity": Text("Rock class", "围岩等级"),
}
DESCRIPTIONS = {
    "Forecast": "Torque 1 to 10 periods ahead.",
    "Lower": "Of the 90% interval.",
    "Upper": "Of the 90% interval.",
    "Peak": "The largest of the ten forecasts, in either direction.",
    "PercentOfLimit": "Peak as a percentage of Limit.",
    "OverloadProbability": "The chance that torque reaches Limit within the horizon.",
    "SecondsToLimit": "When that chance passes the warning's threshold: 0 at the limit, "
    "-1 if it does not.",
    "Skill": "1 less the model's recent error over that of holding the last value.",
    "Coverage": "The share of recent torque that fell within its interval, 0 at first. "
    "The aim is 0.9.",
    "Source": "What the forecast comes from: model, or persistence.",
    "Measured": "Raw torque.",
    "Limit": "The limit in force now.",
    "Smoothed": "Cleaned torque after the Savitzky-Golay filter.",
    "Fpi": "Thrust over penetration.",
    "Tpi": "Torque over penetration.",
    "Ground.Place": "Where the chainage lies: inside, overlap, gap or outside.",
    "Ground.SoftHardRatio": "The share of the face that is soft rock; -1 if unknown.",
    "Ground.Strength": "The layers' mean compressive strength; -1 if unknown.",
    "Ground.Integrity": "From 1, the soundest; -1 if unknown.",
}

WARNINGS = (
    WarningKind(
        "Overload",
        Text("Overload", "扭矩超限"),
        "Measured torque has reached the limit. It needs no model.",
        Text(
            "Torque reached {torque:.5g} {unit}; the limit is {limit:.5g}. Reduce the advance.",
            "扭矩达到 {torque:.5g} {unit}，限值为 {limit:.5g}。请降低推进速度。",
        ),
        severity=800,
    ),
    WarningKind(
        "Stall",
        Text("Cutterhead stalled", "刀盘卡停"),
        "The cutterhead is not turning although it is under high torque. It needs no model.",
        Text(
            "The cutterhead is not turning under {torque:.5g} {unit}. Stop the advance.",
            "刀盘在 {torque:.5g} {unit} 的扭矩下未转动。请停止推进。",
        ),
        severity=900,
    ),
    WarningKind(
        "OverloadAhead",
        Text("Overload ahead", "即将超限"),
        "Torque is likely to reach the limit within the horizon.",
        Text(
            "Torque may reach the limit of {limit:.5g} {unit} in {seconds:g} s "
            "({chance:.0%} chance). Ease the advance.",
            "扭矩可能在 {seconds:g} 秒后达到限值 {limit:.5g} {unit}（概率 {chance:.0%}）。"
            "请放缓推进。",
        ),
        severity=600,
    ),
    WarningKind(
        "GroundChange",
        Text("Ground change", "地层变化"),
        "TPI or FPI has moved away from its usual value, and stayed away.",
        Text(
            "TPI is {tpi:.2f} and FPI {fpi:.2f} times the usual. Check the muck and the face.",
            "TPI 为通常值的 {tpi:.2f} 倍，FPI 为 {fpi:.2f} 倍。请检查渣土和掌子面。",
        ),
        severity=300,
    ),
    WarningKind(
        "TorqueMismatch",
        Text("Torque out of line", "扭矩与推力不匹配"),
        "Torque is higher or lower than thrust and penetration explain.",
        Text(
            "Torque is {ratio:.2f} times what thrust and penetration explain. Check for {cause}.",
            "扭矩为推力和贯入度对应值的 {ratio:.2f} 倍。请检查是否{cause}。",
        ),
        severity=400,
    ),
    WarningKind(
        "ModelOutOfDepth",
        Text("Model out of its depth", "模型不适用"),
        "The model has been forecasting worse than holding the last value.",
        Text(
            "The model's error is {ratio:.2f} times that of holding the last value, which is "
            "served instead. If this lasts, train on recent recordings.",
            "模型误差为保持最新值的 {ratio:.2f} 倍，现改用最新值。"
            "若持续如此，请用近期数据重新训练。",
        ),
        severity=200,
    ),
)

CLOGGED = Text("clogged cutters or loose blocks", "刀具结泥或有松动岩块")
DAMAGED = Text("worn or damaged cutters", "刀具磨损或损坏")

STOPPED = Text("The cutterhead is stopped.", "刀盘已停止。")
STALLED = Text("The cutterhead is stalled; the last value is held.", "刀盘卡停，保持最新值。")
STARTING = Text("Collecting the first samples.", "正在采集初始样本。")
FILLING = Text("The window is still filling, so intervals are wider.", "窗口尚未填满，区间较宽。")
NOT_BORING = Text(
    "The cutterhead is turning without boring; the last value is held.", "刀盘空转，保持最新值。"
)
FALLEN_BACK = Text(
    "The model is doing worse than the last value, which is served instead.",
    "模型效果不如最新值，现改用最新值。",
)
OFF_THE_TABLE = {
    "gap": Text("The geology table has a gap here.", "地质表在此里程有空缺。"),
    "outside": Text(
        "The chainage is unknown or outside the geology table.", "里程未知或超出地质表范围。"
    ),
}
