"""The cable task's part of the training pipeline."""

from training.cable.choice import choose
from training.cable.data import Split, by_time, folds, prepare
from training.cable.evidence import evidence, limits
from training.cable.explain import explain
from training.cable.models import MODELS, fit
from training.cable.report import describe
from training.cable.scoring import Estimates, score
from training.cable.starter import starter
from training.cable.studies import FOLDS, STUDIES
from training.job import Job
from training.pipeline import Names, Pipeline


class CablePipeline(Pipeline[Split, Estimates]):
    models, studies = MODELS, STUDIES
    choose = staticmethod(choose)
    fit = staticmethod(fit)
    score = staticmethod(score)
    limits = staticmethod(limits)
    evidence = staticmethod(evidence)
    describe = staticmethod(describe)
    explain = staticmethod(explain)
    starter = staticmethod(starter)

    def split(self, job: Job) -> Split:
        return by_time(prepare(job))

    def plan(self, split: Split, models: Names, studies: Names) -> tuple[Names, Names]:
        if "k-fold" in studies:
            folds(split.data, FOLDS)  # It refuses too few runs, before any long fit.
        return models or list(MODELS), studies
