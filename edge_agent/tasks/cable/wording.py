"""What the cable task tells the operator."""

from edge_agent.core.outputs import Text, WarningKind

OVERSTRESS = WarningKind(
    "Overstress",
    Text("Cable overstress", "电缆应力超限"),
    "A conductor's inferred stress has reached its limit, in tension or in compression.",
    Text(
        "{name} reached {value:.4g} {unit}, limit {limit:.4g}. Slow the haulage and check the "
        "cable chain for a snag or a tight loop.",
        "{name} 达到 {value:.4g} {unit}，限值 {limit:.4g}。"
        "请降低牵引速度，检查电缆夹是否卡阻或弯曲过急。",
    ),
    700,
)
FATIGUE = WarningKind(
    "CableFatigue",
    Text("Cable fatigue", "电缆疲劳"),
    "A conductor's damage index has reached `fatigue.warn_at`.",
    Text(
        "The damage index of {name} is {value:.3g}, limit {limit:.3g}. Have the cable tested, and "
        "plan its replacement.",
        "{name} 的损伤指数为 {value:.3g}，限值 {limit:.3g}。请检测电缆并安排更换。",
    ),
    500,
)
FIBRE_FAULT = WarningKind(
    "FibreFault",
    Text("Fibre fault", "光纤故障"),
    "A fibre channel is lost or has jumped to another peak. No damage is counted meanwhile.",
    Text(
        "{name} {fault}, so fatigue is not being counted. Check the fibre, its connectors and the "
        "interrogator.",
        "{name} {fault}，疲劳计数已暂停。请检查光纤、接头和解调仪。",
    ),
    600,
)
FAULTS = {
    "lost": Text("gave no valid reading", "无有效读数"),
    "jump": Text("jumped to another peak", "发生跳峰"),
    "reference": Text("lost its temperature reference", "的温度参考无效"),
}

SUSPECT = Text("The fibre has just had a fault.", "光纤刚发生过故障。")
SETTLING = Text("Settling after a start or a gap.", "启动或数据中断后正在稳定。")
UNFAMILIAR = Text(
    "{names} is outside the range that the model was trained on.", "{names} 超出模型的训练范围。"
)
SIMULATED = Text(
    "This model knows only a simulated cable: train one on yours before relying on it.",
    "该模型仅基于仿真电缆训练，使用前请用现场电缆的数据重新训练。",
)
SIMULATED_DAMAGE = Text(
    "Part of the damage was counted by a model of a simulated cable.",
    "部分损伤由基于仿真电缆的模型计得。",
)
NOT_COUNTED = Text(
    "The damage of {names} is kept, but the config no longer counts it.",
    "{names} 的损伤记录已保留，但当前配置不再对其计数。",
)
NEW_CURVE = Text(
    "The S-N curve of {names} has changed; earlier damage stays as it was counted.",
    "{names} 的 S-N 曲线已更改，此前的损伤保持原计数。",
)
NEW_ZERO = Text(
    "The zero of {names} was taken anew; if the cable was bent then, set it in the config.",
    "{names} 已重新取零；若当时电缆处于弯曲状态，请在配置中设定零点。",
)
