"""Prometheus metrics: one gauge for each numeric node, which is absent while it is not fresh."""

from collections.abc import Iterator

from prometheus_client import generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from edge_agent.catalogue import agent_readings
from edge_agent.web.screen import Screen


class _Nodes(Collector):
    def __init__(self, screen: Screen) -> None:
        self._screen = screen

    def collect(self) -> Iterator[GaugeMetricFamily]:
        screen = self._screen
        view, catalogue = screen.view, screen.catalogue
        yield GaugeMetricFamily("facecast_healthy", "As /healthz.", value=not screen.trouble())
        if screen.hung:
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


def metrics(screen: Screen) -> bytes:
    return generate_latest(_Nodes(screen))
