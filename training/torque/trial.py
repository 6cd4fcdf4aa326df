"""One model fitted on the earlier rows, and tried on the later ones."""

from dataclasses import dataclass, replace
from functools import cached_property

import msgspec
import numpy as np

from edge_agent.core.errors import Refusal
from edge_agent.core.geology import Geology
from edge_agent.core.recording import Recording, joined
from edge_agent.models.manifest import Manifest
from edge_agent.models.model import Model
from edge_agent.recordings.geology_rows import read_geology
from edge_agent.tasks.torque.features import Smoothing
from edge_agent.tasks.torque.preprocessing import Preprocessing
from edge_agent.tasks.torque.recent_signals import WINDOW
from edge_agent.tasks.torque.settings import BORING_SIGNALS
from export.graph import quantise, to_onnx
from export.validation import Validated, validate
from training.job import Job
from training.torque.examples import Examples, examples_of
from training.torque.models import Recipe, fitted
from training.torque.scoring import Origins
from training.torque.split import split
from training.torque.stepping import Answers, answers

FEWEST_EXAMPLES = 500


class Refitted(Validated):
    def summary(self) -> str:
        return f"{super().summary()} (scored before its refit on the held-out rows too)"


@dataclass(frozen=True)
class Outcome:
    name: str
    validated: Validated
    answers: Answers
    unaided: Answers
    """Of the int8 model on the held-out rows, with and without the online head."""


@dataclass(frozen=True)
class Trial:
    job: Job
    geology: Geology | None
    fitting: Recording
    held_out: Recording

    @classmethod
    def of(cls, job: Job) -> "Trial":
        fitting, held_out = split(job.site, job.recording)
        # Worker processes get a copy of this, and need no more of a long recording.
        return cls(replace(job, recording=held_out), geology_of(job), fitting, held_out)

    @cached_property
    def origins(self) -> Origins:
        return Origins.of(self.job.site, self.held_out)

    def examples(self, smoothing: Smoothing) -> Examples:
        examples = examples_of(self.job.site, self.geology, self.fitting, smoothing)
        if len(examples) < FEWEST_EXAMPLES:
            raise Refusal(
                f"too little to train on: only {len(examples)} samples are followed by unbroken "
                f"boring, and {FEWEST_EXAMPLES} are needed. Give more recordings, or check period_s"
            )
        return examples

    def answers(self, model: Model, learn: bool = True) -> Answers:
        return answers(self.job.site, self.geology, model, self.held_out, learn)

    def float_model(self, name: str, recipe: Recipe, examples: Examples) -> Model:
        module = fitted(self.job, name, recipe, examples)
        graph = to_onnx(module, examples[:1].inputs(recipe.reads), ["forecast"])
        return Model(self._manifest(name, recipe, examples), graph)

    def outcome(self, model: Model, examples: Examples) -> Outcome:
        """Quantise a float model, and score it through the agent's step."""
        seen = {}

        def error_of(candidate: Model) -> float:
            seen[candidate.graph] = self.answers(candidate)
            return self.origins.rmse(seen[candidate.graph].forecast)

        inputs = examples.spread(32).inputs(Preprocessing.of(model.manifest).reads)
        persistence = self.origins.persistence
        validated = validate(model.graph, model.manifest, inputs, error_of, persistence)
        unaided = self.answers(validated.model, learn=False)
        return Outcome(model.manifest.model, validated, seen[validated.model.graph], unaided)

    def refitted(self, name: str, recipe: Recipe, validated: Validated) -> Validated:
        """The same recipe fitted on the held-out rows too, with the same layers in int8."""
        whole = replace(self, fitting=joined([self.fitting, self.held_out]))
        examples = whole.examples(recipe.smoothing)
        model = whole.float_model(name, recipe, examples)
        scores = {f"{k}_before_refit": v for k, v in validated.model.manifest.scores.items()}
        manifest = msgspec.structs.replace(model.manifest, scores=scores)
        int8 = Model(manifest, quantise(model.graph, validated.float_layers))
        # Having seen these rows, it has no excuse for doing worse on them.
        if not self.origins.rmse(self.answers(int8).forecast) <= validated.error:
            return validated
        return Refitted(**vars(replace(validated, model=int8, float_model=model)))

    def _manifest(self, name: str, recipe: Recipe, examples: Examples) -> Manifest:
        site, values = self.job.site, self.fitting.values
        optional = ["advance_setpoint" if recipe.reads == "features" else "penetration"]
        optional += ["chainage"] if self.geology else []
        read = [*BORING_SIGNALS, *(s for s in optional if s in site.signals)]
        preprocessing = Preprocessing(
            recipe.reads, examples.smoothing, examples.rpm_gain, self.geology is not None
        )
        return Manifest(
            task="torque",
            model=name,
            signals={signal: site.signals[signal].unit for signal in read},
            period_s=site.period_s,
            window=WINDOW,
            preprocessing=msgspec.to_builtins(preprocessing),
            training_ranges={
                signal: (float(np.nanmin(values[signal])), float(np.nanmax(values[signal])))
                for signal in BORING_SIGNALS
            },
            simulated=self.job.simulated,
        )


def geology_of(job: Job) -> Geology | None:
    return read_geology(job.site.geology) if job.site.geology else None
