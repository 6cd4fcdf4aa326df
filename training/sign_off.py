"""The part of `train`'s report that is signed: the verdict, the summary and what they rest on."""

from collections.abc import Sequence

import numpy as np

from edge_agent.core.outputs import Text
from edge_agent.core.recording import Recording
from edge_agent.recordings import cells
from training import wording
from training.evidence import Limit
from training.job import Job
from training.outcome import Outcome
from training.report import Report
from training.verdict import Verdict


def with_model(outcome: Outcome, choice: Text | None) -> Report:
    """`choice` says why this model was trained, where the data decided it."""
    job, validated = outcome.job, outcome.validated
    task, name = validated.model.manifest.task, validated.model.name
    report = _opened(f"{task.capitalize()} model {name}", job, outcome.verdict)
    report.heading(wording.SUMMARY)
    if choice:
        report.text(choice)
    _summary(report, outcome)
    bundle = job.sources.bundle if validated.useful else wording.NO_BUNDLE
    _data(report, task, job, outcome.evidence.held_out, bundle)
    _close(report, job, outcome.limits)
    return report


def without_model(task: str, job: Job, verdict: Verdict, limits: Sequence[Limit]) -> Report:
    report = _opened(f"No {task} model", job, verdict)
    _data(report, task, job, None, wording.NO_BUNDLE)
    _close(report, job, limits)
    return report


def _opened(title: str, job: Job, verdict: Verdict) -> Report:
    report = Report(title, job.simulated, job.language)
    report.verdict(verdict)
    return report


def _summary(report: Report, outcome: Outcome) -> None:
    validated, evidence, earlier = outcome.validated, outcome.evidence, outcome.earlier
    earlier_label = wording.STARTER if outcome.replaced.is_starter else wording.REPLACED
    errors = [(wording.NEW, validated.model.name, validated.error)]
    for label, rival in ((earlier_label, earlier), (wording.LINEAR, outcome.linear)):
        if rival:
            errors.append((label, rival.name, rival.error))
    errors.append((wording.baseline(validated.baseline), "", validated.baseline_error))
    report.table(
        [wording.MODEL, wording.NAME, evidence.measure, wording.RATIO],
        [[*row, f"{validated.ratio_of(row[-1]):.3f}"] for row in errors],
    )
    notes = [wording.HOW_SCORED]
    if validated.refitted:
        notes.append(wording.REFITTED)
    if earlier and outcome.may_have_seen:
        notes.append(wording.MAY_HAVE_SEEN)
    if problem := outcome.replaced.problem:
        why = wording.PASSED_OVER if earlier else wording.NOT_COMPARED
        notes.append(why.format({"problem": problem}))
    report.text(Text(" ".join(note.en for note in notes), "".join(note.zh for note in notes)))
    if evidence.warnings:
        columns = {wording.NEW: evidence.warnings}
        if earlier:
            columns[earlier_label] = earlier.evidence.warnings
        rows = [[what, *(c[what] for c in columns.values())] for what in evidence.warnings]
        report.table([wording.WARNINGS, *columns], rows)
    for remark in evidence.remarks:
        report.text(remark)


def _data(
    report: Report, task: str, job: Job, held_out: Recording | None, bundle: Text | str
) -> None:
    site, sources = job.site, job.sources
    units = ", ".join(f"{name} [{site.signals[name].unit}]" for name in site.tasks[task].needs)
    facts: list[tuple[Text, Text | str]] = [
        (wording.MACHINE, site.machine.name),
        (wording.CONFIG, sources.config),
        (wording.FILES, "; ".join(sources.files)),
        (wording.RECORDED, _dates(job.recording)),
        (wording.HELD_OUT, _dates(held_out) if held_out and not held_out.elapsed else ""),
        (wording.ROWS, f"{len(job.recording):,} ({len(held_out or []):,})"),
        (wording.PERIOD, "" if site.recordings.row_per_cycle else f"{site.period_s:g} s"),
        (wording.UNITS, units),
        (wording.BUNDLE, bundle),
    ]
    report.heading(wording.DATA)
    report.facts([(label, value) for label, value in facts if value])


def _close(report: Report, job: Job, limits: Sequence[Limit]) -> None:
    """The limits and the place to sign. Whatever follows starts a new page."""
    if limits:
        headers = wording.LIMIT_OF, wording.LIMIT, wording.HIGHEST, wording.ROWS_OVER
        report.table(headers, [_limit_row(x, job.site.signals[x.signal].unit) for x in limits])
    report.form(wording.SIGN_OFF, wording.ROLES, wording.TO_FILL_IN)
    report.new_page()
    if job.sources.findings:
        report.heading("Reading the recordings")
        for finding in job.sources.findings:
            report.text(finding)


def _limit_row(limit: Limit, unit: str) -> list[Text | str]:
    value = f"{limit.value:,g} {unit}"
    marked = Text(f"{value} {wording.PROPOSED.en}", wording.PROPOSED.zh)
    row: list[Text | str] = [limit.signal, marked if limit.proposed else value]
    if not len(limit.sizes):
        return [*row, "", ""]
    over = limit.sizes >= limit.value
    return [*row, f"{limit.sizes.max():,.5g} {unit}", f"{np.sum(over):,} ({over.mean():.1%})"]


def _dates(recording: Recording) -> Text | str:
    if recording.elapsed:
        return wording.UNDATED
    first, last = (
        str(cells.time(time))[: len("2000-01-01T00:00")].replace("T", " ")
        for time in (recording.times.min(), recording.times.max())
    )
    return f"{first} → {last}"
