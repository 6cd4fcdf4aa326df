"""A trained model beside the others on the same hold-out, and the verdict that follows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from edge_agent.core.outputs import Text
from export.validation import Validated
from training import flags, wording
from training.evidence import Evidence, Flag, Limit
from training.job import Job
from training.replaced import Replaced
from training.verdict import Verdict


@dataclass(frozen=True)
class Rival:
    """Another model's result on the hold-out."""

    name: str
    error: float
    evidence: Evidence = Evidence()  # noqa: RUF009 (it is frozen)


@dataclass(frozen=True)
class Outcome:
    job: Job
    validated: Validated
    evidence: Evidence
    limits: Sequence[Limit]

    linear: Rival | None
    """None where the delivered model is the linear one."""

    replaced: Replaced
    earlier: Rival | None
    """The result of the replaced model, if it could be scored."""

    @property
    def may_have_seen(self) -> bool:
        return self.replaced.may_have_seen(self.evidence.held_out or self.job.recording)

    @property
    def verdict(self) -> Verdict:
        return Verdict.of(self._flags(), [self._gain()])

    def _flags(self) -> Iterator[Flag]:
        job, validated, evidence = self.job, self.validated, self.evidence
        yield from flags.of_export(validated)
        # A linear model that is no more than the baseline would only repeat the flag above.
        if self.linear and validated.ratio_of(self.linear.error) < 1 - flags.REAL_DIFFERENCE:
            yield from flags.of_linear(validated.error, self.linear.error, self.linear.name)
        if self.earlier:
            yield from flags.of_replaced(validated.error, self.earlier.error, self.may_have_seen)
        yield from flags.of_coverage(evidence.coverage)
        yield from flags.of_r_squared(evidence.r_squared)
        yield from evidence.flags
        yield from flags.of_limits(self.limits)
        needed = job.site.tasks[validated.model.manifest.task].needs
        yield from flags.of_suspect_rows(job.recording, needed)
        if job.simulated:
            yield Flag("caution", wording.SIMULATED)

    def _gain(self) -> Text:
        validated = self.validated
        facts: dict[str, float | Text] = {
            "gain": 1 - validated.ratio,
            "other": wording.baseline(validated.baseline),
        }
        if self.earlier and validated.error < self.earlier.error * (1 - flags.REAL_DIFFERENCE):
            facts["further"] = 1 - validated.error / self.earlier.error
            return wording.GAINS.format(facts)
        return wording.GAIN.format(facts)
