"""From a torch module to ONNX graphs, in float32 and in int8."""

import io
import logging
import math
import tempfile
import warnings
from collections.abc import Collection, Sequence
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

from edge_agent.models.model import Tensors

# Dynamically quantised convolutions run slower than float ones, so they stay in float.
QUANTISED_OPS = ("MatMul", "Gemm", "LSTM")


def to_onnx(module: torch.nn.Module, example: Tensors, outputs: Sequence[str] = ("y",)) -> bytes:
    """The float32 graph of `module(*example.values())`, with a free batch axis."""
    graph = io.BytesIO()
    with warnings.catch_warnings():
        # The tracing exporter warns that it is old. It is also the one that emits a fused LSTM.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            module.eval(),
            tuple(torch.tensor(array[:1]) for array in example.values()),
            graph,  # type: ignore[arg-type]
            input_names=list(example),
            output_names=list(outputs),
            dynamic_axes={name: {0: "batch"} for name in (*example, *outputs)},
            opset_version=17,
            dynamo=False,
        )
    return graph.getvalue()


def layers(graph: bytes) -> list[str]:
    """The names of the layers whose weights can be quantised."""
    model = onnx.load_from_string(graph)
    weights = {tensor.name for tensor in model.graph.initializer}
    return [
        n.name for n in model.graph.node if n.op_type in QUANTISED_OPS and n.input[1] in weights
    ]


def weights(graph: bytes) -> int:
    return sum(math.prod(tensor.dims) for tensor in onnx.load_from_string(graph).graph.initializer)


def quantise(graph: bytes, keep_float: Collection[str] = ()) -> bytes:
    # The quantiser turns each Gemm into a MatMul, which it names after the Gemm.
    excluded = [name + suffix for name in keep_float for suffix in ("", "_MatMul")]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "int8.onnx"
        logging.disable(logging.WARNING)  # Its advice, on the root logger, is not for our users.
        try:
            quantize_dynamic(
                onnx.load_from_string(graph),
                path,
                op_types_to_quantize=list(QUANTISED_OPS),
                nodes_to_exclude=excluded,
                weight_type=QuantType.QInt8,
                per_channel=True,
                # Full 8-bit weights saturate on x86 CPUs without VNNI; 7 bits cannot.
                reduce_range=True,
            )
        finally:
            logging.disable(logging.NOTSET)
        return path.read_bytes()
