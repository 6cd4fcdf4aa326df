"""Prometheus metrics: one gauge for each numeric node, which is absent while it is not fresh."""

from collections.abc import Iterator

from prometheus_client import generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from edge_agent.sinks.catalogue import agent_readings
from edge_agent.web.page_state import PageState


class _Nodes(Collector):
    def __init__(self, page_state: PageState) -> None:
        self._page_state = page_state

    def collect(self) -> Iterator[GaugeMetricFamily]:
        page_state = self._page_state
        view, catalogue = page_state.view, page_state.catalogue
        yield GaugeMetricFamily("facecast_healthy", "As /healthz.", value=not page_state.trouble())
        if page_state.hung:
            return
        values = GaugeMetricFamily("facecast_value", "A node's value.", labels=["node", "unit"])
        readings = catalogue.readings(view.frame) | agent_readings(view.health.values())
        for node in catalogue.nodes:
            value, status = readings[node.id]
            if isinstance(value, int | float) and status in ("good", "uncertain"):
                values.add_metric([node.id, node.unit], float(value))
        yield values
        active = GaugeMetricFamily("facecast_warning_active", "1 while active.", labels=["warning"])
        for kind in catalogue.warnings:
            active.add_metric([kind.name], kind.name in view.active)
        yield active
        models = GaugeMetricFamily("facecast_model_info", "Who serves.", labels=["task", "model"])
        for task, model in view.frame.models.items():
            models.add_metric([task, model], 1)
        yield models


def metrics(page_state: PageState) -> bytes:
    return generate_latest(_Nodes(page_state))
