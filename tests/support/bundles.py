"""Real bundles to deploy, made in a moment from the shipped starters."""

import io
import zipfile

import msgspec

from edge_agent.models import bundle
from edge_agent.models.bundle import STARTERS
from edge_agent.models.model import Model


def members(packed):
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(contents, sign=True):
    """A zip of these members, with digests that match unless `sign` is off."""
    if sign:
        contents = contents | {bundle.DIGESTS: bundle._digests(contents)}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return packed.getvalue()


def variant(starter="torque", edit_graph=lambda graph: graph, **manifest):
    """The bytes of a starter with other manifest fields, or another graph."""
    packed = (STARTERS / f"{starter}.zip").read_bytes()
    model = bundle.unpack(packed, starter)
    golden = msgspec.json.decode(members(packed)[bundle.GOLDEN], type=bundle._Golden)
    model = Model(msgspec.structs.replace(model.manifest, **manifest), edit_graph(model.graph))
    return bundle.pack(model, {name: tensor.array() for name, tensor in golden.inputs.items()})


def amplified(graph):
    """The same graph with its first output six times too large: a model that is clearly worse."""
    import numpy as np
    import onnx

    model = onnx.load_from_string(graph)
    output = model.graph.output[0].name
    for node in model.graph.node:
        for names in (node.input, node.output):
            names[:] = ["honest" if name == output else name for name in names]
    model.graph.initializer.append(onnx.numpy_helper.from_array(np.float32([6]), "six"))
    model.graph.node.append(onnx.helper.make_node("Mul", ["honest", "six"], [output]))
    return model.SerializeToString()
