"""What the verdict on a cycle model rests on."""

from collections.abc import Iterator

from edge_agent.core.outputs import Text
from edge_agent.tasks.cycle.summary import TARGETS
from training.cycle import weak_ground
from training.cycle.data import Split
from training.cycle.ground_scores import GroundScores
from training.cycle.scoring import Predictions
from training.evidence import Evidence, Flag
from training.metrics import r_squared
from training.trial import Score

FEWEST_SCORED = 30
"""Cycles. With fewer, one or two of them decide which model wins."""

LEAST_AUC = 0.6
"""Chance gives 0.5."""

_MEASURE = Text("Mean RMSE ratio", "均方根误差比的平均值")
_FEW_CYCLES = Text(
    "Only {count} cycles could be scored, and {fewest} are needed. Give more recordings.",
    "仅有 {count} 个循环可供评分，至少需要 {fewest} 个。请增加记录。",
)
_UNGRADED = Text(
    "The weak-ground warning is not scored: too few cycles are graded weak, or sound.",
    "软弱围岩预警未评分：有围岩等级的软弱循环或完好循环太少。",
)
_BY_GRADES = Text("this site's grades", "本工地的围岩等级")
_BY_OWN_PAST = Text("the drive's own past", "本次掘进的历史")
_GROUND = Text(
    "The weak-ground warning goes by {basis}. Validated over the whole drive, it caught {caught} "
    "of {zones} weak zones as they began, and was on in {false} of the sound ground "
    "(AUC {auc:.2f}).",
    "软弱围岩预警依据{basis}。全程验证：{zones} 个软弱段中有 {caught} 个在进入时得到预警，"
    "完好围岩中的误报占比为 {false}（AUC {auc:.2f}）。",
)
_POOR_GROUND = Text(
    "The weak-ground index hardly tells weak ground from sound here (AUC {auc:.2f}).",
    "软弱围岩指数在此几乎无法区分软弱与完好围岩（AUC {auc:.2f}）。",
)


def evidence(split: Split, score: Score[Predictions]) -> Evidence:
    found, scores = score.detail, weak_ground.validated(split).scores
    by_grades = weak_ground.grades_help(scores)
    ground = scores.get("grades" if by_grades else "own past")
    explained = r_squared(found.columns[""], found.actual)
    return Evidence(
        measure=_MEASURE,
        held_out=split.held_out.rows,
        # One target alone has too few cycles to tell a low coverage from chance.
        coverage={"/".join(TARGETS): float(found.coverage().mean())},
        r_squared=dict(zip(TARGETS, explained.tolist(), strict=True)),
        remarks=[_of_ground(ground, by_grades) if ground else _UNGRADED],
        flags=list(flags_of(len(found), ground)),
    )


def _of_ground(ground: GroundScores, by_grades: bool) -> Text:
    facts: dict[str, float | str | Text] = {
        "basis": _BY_GRADES if by_grades else _BY_OWN_PAST,
        "caught": round(ground.zones_caught * ground.zones) if ground.zones else 0,
        "zones": ground.zones,
        "false": f"{ground.false_share:.0%}" if ground.false_share >= 0 else "-",
        "auc": ground.auc,
    }
    return _GROUND.format(facts)


def flags_of(cycles: int, ground: GroundScores | None) -> Iterator[Flag]:
    if cycles < FEWEST_SCORED:
        yield Flag("too_little", _FEW_CYCLES.format({"count": cycles, "fewest": FEWEST_SCORED}))
    if ground and ground.auc < LEAST_AUC:
        yield Flag("caution", _POOR_GROUND.format({"auc": ground.auc}))
