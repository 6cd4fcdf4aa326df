"""A model that is ready to run on ONNX Runtime."""

import hashlib
import os
from collections.abc import Mapping
from typing import Any, Self

import msgspec
import numpy as np
from numpy.typing import NDArray

from edge_agent.models.manifest import Manifest

Tensors = Mapping[str, NDArray[np.float32]]


class Model:
    def __init__(self, manifest: Manifest, graph: bytes) -> None:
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
        digest = hashlib.sha256(graph + msgspec.json.encode(manifest.preprocessing)).hexdigest()
        self.name = f"{manifest.model}-{digest[:8]}"
        self._session = ort.InferenceSession(graph, options, providers=["CPUExecutionProvider"])

    def run(self, inputs: Tensors) -> list[NDArray[np.float32]]:
        """The graph's outputs in order. Inputs and outputs have a leading batch axis."""
        outputs: list[NDArray[np.float32]] = self._session.run(None, inputs)
        return outputs

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """A model remembers nothing between runs, so a task's twin on the same thread shares it."""
        return self

    def __reduce__(self) -> tuple[type[Self], tuple[Manifest, bytes]]:
        """Training's worker processes hand models back as manifest and graph."""
        return type(self), (self.manifest, self.graph)
