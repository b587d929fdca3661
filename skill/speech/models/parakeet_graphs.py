"""Turns NVIDIA's Parakeet TDT checkpoint into two graphs for onnxruntime.

The encoder is a Fast Conformer (Rekesh and others, 2023), and the decoder a token-and-duration
transducer (Xu and others, 2023). `skill.speech.hearing.parakeet.model` runs them.
"""

import json
from collections.abc import Callable
from pathlib import Path

import numpy as np
from onnx import TensorProto
from safetensors import safe_open

from skill.speech.hearing.parakeet import layout
from skill.speech.hearing.parakeet.layout import HEAD_SIZE, HEADS, LAYERS, WIDTH
from skill.speech.models.onnx_writer import Graph, Weights, written_graph


class _Checkpoint:
    def __init__(self, path: Path, prefix: str = "") -> None:
        self._path, self._prefix = path, prefix

    def __truediv__(self, part: str) -> "_Checkpoint":
        return _Checkpoint(self._path, f"{self._prefix}{part}.")

    def __getitem__(self, name: str) -> Weights:
        # Opened for each tensor: what has been read stays in memory as long as the file is open.
        with safe_open(self._path, "np") as file:
            return np.asarray(file.get_tensor(self._prefix + name))

    @property
    def affine(self) -> tuple[Weights, Weights]:
        return self["weight"], self["bias"]


def convert(
    tokenizer: Path, weights: Path, folder: Path, progress: Callable[[int, int], None]
) -> None:
    checkpoint = _Checkpoint(weights)
    numbers = json.loads(tokenizer.read_text(encoding="utf-8"))["model"]["vocab"]
    pieces = sorted(numbers, key=numbers.get)[: layout.BLANK]
    (folder / layout.PIECES).write_text(json.dumps(pieces), encoding="utf-8")
    with written_graph(folder / layout.ENCODER) as graph:
        _encoder(graph, checkpoint, progress)
    with written_graph(folder / layout.DECODER) as graph:
        _decoder(graph, checkpoint)


def _encoder(g: Graph, checkpoint: _Checkpoint, progress: Callable[[int, int], None]) -> None:
    """It also attends to the keys and values of an earlier run, and gives its own."""
    x = _subsampled(g, g.input("features"), checkpoint / "encoder.subsampling")
    earlier = g.input("earlier")
    for name in ("offsets", "offset_of_pair"):
        g.input(name, np.int64)
    memories = []
    for number in range(LAYERS):
        layer = checkpoint / f"encoder.layers.{number}"

        def normed(rows: str, name: str, layer: _Checkpoint = layer) -> str:
            return g.op("LayerNormalization", rows, *(layer / f"norm_{name}").affine)

        x = g.op("Add", x, _half_step(g, normed(x, "feed_forward1"), layer / "feed_forward1"))
        before = g.op("Gather", earlier, np.array(number))
        attended, memory = _attention(g, normed(x, "self_att"), before, layer / "self_attn")
        x = g.op("Add", x, attended)
        x = g.op("Add", x, _convolution(g, normed(x, "conv"), layer / "conv"))
        x = g.op("Add", x, _half_step(g, normed(x, "feed_forward2"), layer / "feed_forward2"))
        x = normed(x, "out")
        memories.append(memory)
        progress(number + 1, LAYERS)
    frames = g.linear(x, *(checkpoint / "encoder_projector").affine)
    g.outputs({"frames": frames, "memory": g.stack(memories)})


def _subsampled(g: Graph, features: str, part: _Checkpoint) -> str:
    def halved(x: str, number: int, groups: int) -> str:
        weights = (part / f"layers.{number}").affine
        return g.op("Conv", x, *weights, strides=[2, 2], pads=[1] * 4, group=groups)

    x = g.op("Relu", halved(g.op("Unsqueeze", features, [0, 1]), 0, 1))
    for number in (2, 5):
        mixing = (part / f"layers.{number + 1}").affine
        x = g.op("Relu", g.op("Conv", halved(x, number, len(mixing[1])), *mixing))
    weight, bias = (part / "linear").affine
    rows = g.op("Reshape", g.op("Transpose", x, perm=[0, 2, 1, 3]), [-1, weight.shape[1]])
    return g.op("Gemm", rows, weight, bias, transB=1)  # its inputs range too widely for bytes


def _swish(g: Graph, x: str) -> str:
    return g.op("Mul", x, g.op("Sigmoid", x))


def _half_step(g: Graph, x: str, part: _Checkpoint) -> str:
    return g.linear(_swish(g, g.linear(x, part["linear1.weight"])), part["linear2.weight"] / 2)


def _attention(g: Graph, x: str, before: str, part: _Checkpoint) -> tuple[str, str]:
    projections = np.concatenate([part[f"{name}_proj.weight"] for name in "qkv"])
    queries, *own = (
        g.op("Transpose", g.op("Reshape", one, [-1, HEADS, HEAD_SIZE]), perm=[1, 0, 2])
        for one in g.split(g.linear(x, projections), 3)
    )
    memory = g.stack(own)
    known = g.op("Concat", before, memory, axis=2)
    keys, values = (g.op("Gather", known, np.array(index)) for index in (0, 1))
    positions = g.op("Gather", _position_keys(part), "offsets", axis=1)

    def likeness(bias: str, others: str) -> str:
        biased = g.op("Add", queries, part[bias][:, None])
        return g.op("MatMul", biased, g.op("Transpose", others, perm=[0, 2, 1]))

    by_offset = likeness("bias_v", g.op("Cast", positions, to=TensorProto.FLOAT))
    by_position = g.op("GatherElements", by_offset, "offset_of_pair", axis=2)
    scores = g.op("Mul", g.op("Add", likeness("bias_u", keys), by_position), HEAD_SIZE**-0.5)
    mixed = g.op("Transpose", g.op("MatMul", g.op("Softmax", scores), values), perm=[1, 0, 2])
    return g.linear(g.op("Reshape", mixed, [-1, WIDTH]), part["o_proj.weight"]), memory


def _position_keys(part: _Checkpoint) -> Weights:
    """By head and offset. They never change, so they are worked out here and not for each word."""
    offsets = np.arange(-layout.FARTHEST, layout.FARTHEST + 1)
    angles = np.outer(offsets, 10_000 ** -(np.arange(0, WIDTH, 2) / WIDTH))
    waves = np.stack([np.sin(angles), np.cos(angles)], axis=-1).reshape(len(offsets), WIDTH)
    keys = waves.astype(np.float32) @ part["relative_k_proj.weight"].T
    return np.asarray(keys.reshape(-1, HEADS, HEAD_SIZE).transpose(1, 0, 2), np.float16)


def _convolution(g: Graph, x: str, part: _Checkpoint) -> str:
    signal, gate = g.split(g.linear(x, part["pointwise_conv1.weight"]), 2)
    gated = g.op("Unsqueeze", g.op("Transpose", g.op("Mul", signal, g.op("Sigmoid", gate))), [0])
    gain = part["norm.weight"] / np.sqrt(part["norm.running_var"] + 1e-5)
    kernel = part["depthwise_conv.weight"] * gain[:, None, None]
    bias = part["norm.bias"] - part["norm.running_mean"] * gain
    smoothed = g.op("Conv", gated, kernel, bias, pads=[kernel.shape[2] // 2] * 2, group=WIDTH)
    rows = g.op("Transpose", g.op("Squeeze", smoothed, [0]))
    return g.linear(_swish(g, rows), part["pointwise_conv2.weight"])


def _decoder(g: Graph, checkpoint: _Checkpoint) -> None:
    """For each of several texts: reads one more token, and weighs the next at every frame."""
    part, state = checkpoint / "decoder", g.input("state")
    table = part["embedding.weight"].astype(np.float16)
    x = g.op("Cast", g.op("Gather", table, g.input("tokens", np.int64)), to=TensorProto.FLOAT)
    states = []
    for number in range(2):
        hidden, cell = (g.op("Gather", state, np.array(2 * number + i), axis=1) for i in (0, 1))
        weight = np.hstack([part[f"lstm.weight_{of}_l{number}"] for of in ("ih", "hh")])
        bias = part[f"lstm.bias_ih_l{number}"] + part[f"lstm.bias_hh_l{number}"]
        gates = g.split(g.linear(g.op("Concat", x, hidden, axis=1), weight, bias), 4)
        admit, keep, show = (g.op("Sigmoid", gates[index]) for index in (0, 1, 3))
        cell = g.op("Add", g.op("Mul", keep, cell), g.op("Mul", admit, g.op("Tanh", gates[2])))
        x = g.op("Mul", show, g.op("Tanh", cell))
        states += [x, cell]
    predicted = g.op("Unsqueeze", g.linear(x, *(part / "decoder_projector").affine), [1])
    joined = g.op("Relu", g.op("Add", predicted, g.input("frames")))
    weight, bias = (checkpoint / "joint.head").affine
    heads = {"pieces": slice(layout.BLANK + 1), "durations": slice(layout.BLANK + 1, None)}
    chances = {
        name: g.op("Softmax", g.linear(joined, weight[rows], bias[rows]))
        for name, rows in heads.items()
    }
    g.outputs({**chances, "next_state": g.stack(states, axis=1)})
