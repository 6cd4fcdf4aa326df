"""A model that is ready to run on ONNX Runtime."""

import hashlib
import os
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

import msgspec
import numpy as np
from numpy.typing import NDArray

from edge_agent.models.manifest import Manifest

Tensors = Mapping[str, NDArray[np.float32]]


class Part(NamedTuple):
    """A further model that travels inside a bundle, as a bundle of its own."""

    model: "Model"
    packed: bytes


class Model:
    def __init__(
        self, manifest: Manifest, graph: bytes, parts: Mapping[str, "Part"] | None = None
    ) -> None:
        # The runtime reads this as it loads, so it is set before the import.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime as ort

        ort.disable_telemetry_events()
        options = ort.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        options.log_severity_level = 4
        self.manifest = manifest
        self.graph = graph
        self.parts = dict(parts or {})
        self.starter_parts: Mapping[str, Part] = {}
        """They stand in for parts that the bundle lacks, as one from an earlier release does."""
        part_names = "".join(part.model.name for part in self.parts.values())
        content = graph + msgspec.json.encode(manifest.preprocessing) + part_names.encode()
        digest = hashlib.sha256(content).hexdigest()
        self.name: str = f"{manifest.model}-{digest[:8]}"
        self._session = ort.InferenceSession(graph, options, providers=["CPUExecutionProvider"])

    def part(self, name: str) -> "Model | None":
        part = self.parts.get(name) or self.starter_parts.get(name)
        return part.model if part else None

    def run(self, inputs: Tensors) -> list[NDArray[np.float32]]:
        """The graph's outputs in order. Inputs and outputs have a leading batch axis."""
        outputs: list[NDArray[np.float32]] = self._session.run(None, inputs)
        return outputs

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """A model remembers nothing between runs, so a task's twin on the same thread shares it."""
        return self

    def __reduce__(self) -> tuple[type[Self], tuple[Manifest, bytes, Mapping[str, Part]]]:
        """Training's worker processes hand models back as manifest and graph."""
        return type(self), (self.manifest, self.graph, self.parts)
