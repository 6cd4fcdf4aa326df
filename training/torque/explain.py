"""`facecast explain` for a torque model: permutation importance."""

import numpy as np

from edge_agent.core.errors import Refusal
from edge_agent.models.model import Model, Tensors
from edge_agent.tasks.torque.preprocessing import CHANNELS, Preprocessing
from edge_agent.tasks.torque.task import TorqueTask
from training.job import Job
from training.report import Report
from training.torque.examples import examples_of
from training.torque.rotation_model import TOPICS
from training.torque.split import MOST_HELD_OUT_ROWS, thinned
from training.torque.trial import FEWEST_EXAMPLES, geology_of

SHUFFLES = 3
MOST_EXAMPLES = {"features": 3000, "window": 400}


def explain(job: Job, model: Model) -> Report:
    geology, preprocessing = geology_of(job), Preprocessing.of(model.manifest)
    TorqueTask(job.site, model, geology)  # It refuses a model that this site cannot feed.
    recording = thinned(job.site, job.recording, MOST_HELD_OUT_ROWS)
    examples = examples_of(
        job.site, geology, recording, preprocessing.smoothing, preprocessing.rpm_gain
    )
    if len(examples) < FEWEST_EXAMPLES:
        raise Refusal(
            f"too little to explain: {len(examples)} samples are followed by unbroken boring, and "
            f"{FEWEST_EXAMPLES} are needed. Give more recordings"
        )
    reads = preprocessing.reads
    examples = examples.spread(MOST_EXAMPLES[reads])
    inputs, scales = examples.inputs(reads), examples.frames[:, 1:]

    def rmse(tensors: Tensors) -> float:
        # Row by row, as the agent runs them: a batch would share one quantisation range.
        rows = ({name: t[[row]] for name, t in tensors.items()} for row in range(len(examples)))
        forecasts = np.concatenate([model.run(row)[0] for row in rows])
        return float(np.sqrt(np.mean(((forecasts - examples.targets) * scales) ** 2)))

    topics = TOPICS if reads == "features" else np.char.replace(CHANNELS, "raw_", "")
    chance, intact = np.random.default_rng(job.seed), rmse(inputs)

    def harm(topic: str) -> float:
        shuffled, order = inputs[reads].copy(), chance.permutation(len(examples))
        donors = shuffled[order][..., topics == topic]
        if reads == "window" and topic == "torque":
            # Another moment's ups and downs about this level; its level would be nonsense here.
            level, scale = examples.frames.T[:, :, None, None]
            donors = (donors - level[order]) / scale[order] * scale + level
        shuffled[..., topics == topic] = donors
        return 100 * (rmse({**inputs, reads: shuffled}) / intact - 1)

    varied = [t for t in dict.fromkeys(topics) if np.ptp(inputs[reads][..., topics == t]) > 0]
    harms = {str(topic): [harm(topic) for _ in range(SHUFFLES)] for topic in varied}
    ranked = sorted(harms, key=lambda topic: -sum(harms[topic]))
    means = [float(np.mean(harms[topic])) for topic in ranked]

    report = Report(f"What {model.name} relies on", job.simulated)
    unit = job.site.signals["torque"].unit
    report.text(
        f"Each group of inputs is shuffled among {len(examples):,} moments, {SHUFFLES} times. "
        f"Intact, and without the online head, the RMSE is {intact:.4g} {unit}. Inputs that carry "
        "the same news share their importance, and those that never vary here are left out."
    )
    report.table(
        ["Input", "Rise in RMSE, %", "Spread over shuffles"],
        [[t, mean, float(np.ptp(harms[t]))] for t, mean in zip(ranked, means, strict=True)],
    )
    with report.figure("Permutation importance") as figure:
        axes = figure.subplots()
        axes.barh(ranked[::-1], means[::-1])
        axes.set(xlabel="rise in RMSE when shuffled, %")
    return report
