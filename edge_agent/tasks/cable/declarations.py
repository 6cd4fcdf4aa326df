"""The cable task's outputs, warnings and words."""

import re

from edge_agent.core.errors import Refusal
from edge_agent.core.outputs import Output, Text, WarningKind
from edge_agent.core.site import Site
from edge_agent.tasks.cable.channel import is_wavelength
from edge_agent.tasks.cable.features import COVERAGE
from edge_agent.tasks.cable.sensors import settings_of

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

NO_MODEL = Text(
    "No cable model fits this site; train one with `facecast train cable`.",
    "没有适用于本现场的电缆模型，请用 `facecast train cable` 训练。",
)
BAD_INPUT = Text("No valid reading of {names}.", "{names} 无有效读数。")
MODEL_FAILED = Text("The model failed: {error}.", "模型运行失败：{error}。")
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
DORMANT = Text(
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


def node(signal: str) -> str:
    """`control_core_1` is served as `ControlCore1`."""
    return "".join(word[:1].upper() + word[1:] for word in re.split(r"[\W_]+", signal))


def outputs(site: Site, counts_bends: bool) -> tuple[Output, ...]:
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
