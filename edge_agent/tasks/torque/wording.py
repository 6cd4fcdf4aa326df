"""What the torque task tells the operator."""

from edge_agent.core.outputs import Text, WarningKind
from edge_agent.tasks.torque import messages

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
    "ProposedLimit": Text("Proposed limit", "建议限值"),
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
        messages.OVERLOAD,
        severity=800,
    ),
    WarningKind(
        "Stall",
        Text("Cutterhead stalled", "刀盘卡停"),
        "The cutterhead is not turning although it is under high torque. It needs no model.",
        messages.STALL,
        severity=900,
    ),
    WarningKind(
        "OverloadAhead",
        Text("Overload ahead", "即将超限"),
        "Torque may reach the limit within the next minute, or within the forecast.",
        messages.AHEAD,
        severity=600,
    ),
    WarningKind(
        "GroundChange",
        Text("Ground change", "地层变化"),
        "The ground has turned harder or softer than it was, and stayed so.",
        messages.GROUND_CHANGE,
        severity=300,
    ),
    WarningKind(
        "TorqueMismatch",
        Text("Torque out of line", "扭矩与推力不匹配"),
        "Torque is higher or lower than thrust and penetration explain.",
        messages.MISMATCH,
        severity=400,
    ),
    WarningKind(
        "ModelOutOfDepth",
        Text("Model out of its depth", "模型不适用"),
        "The model has been forecasting worse than holding the last value.",
        messages.OUT_OF_DEPTH,
        severity=200,
    ),
)

STOPPED = Text("The cutterhead is stopped.", "刀盘已停止。")
STALLED = Text("The cutterhead is stalled; the last value is held.", "刀盘卡停，保持最新值。")
STARTING = Text("Collecting the first samples.", "正在采集初始样本。")
FILLING = Text("The window is still filling, so intervals are wider.", "窗口尚未填满，区间较宽。")
NOT_BORING = Text(
    "The cutterhead is turning without boring; the last value is held.", "刀盘空转，保持最新值。"
)
CREEPING = Text("The machine is barely advancing.", "设备几乎未推进。")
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
