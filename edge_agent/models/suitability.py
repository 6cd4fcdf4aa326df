"""Whether a model was made for this site."""

import math

from edge_agent.core import units
from edge_agent.core.errors import Refusal
from edge_agent.core.site import Site
from edge_agent.models.manifest import Manifest


def require_suitable(manifest: Manifest, site: Site) -> None:
    """Refuse a model of another task, signal set, unit or period, naming each difference."""
    if manifest.task not in site.tasks:
        raise Refusal(
            f"wrong task: the bundle is for {manifest.task}, and the config runs "
            f"{' and '.join(site.tasks)}"
        )
    problems = []
    for name, unit in manifest.signals.items():
        if name not in site.signals:
            problems.append(f"missing signal: the bundle reads {name}, which the config lacks")
        elif unit and not units.same(unit, site.signals[name].unit):
            problems.append(
                f"wrong unit: the bundle reads {name} in {unit}, and the config has "
                f"{site.signals[name].unit}"
            )
    if manifest.period_s and not math.isclose(manifest.period_s, site.period_s, rel_tol=1e-6):
        problems.append(
            f"wrong period: the bundle takes a sample every {manifest.period_s:g} s, and the "
            f"config every {site.period_s:g} s"
        )
    if problems:
        raise Refusal("; ".join(problems) + ". Train it with this site's config")
