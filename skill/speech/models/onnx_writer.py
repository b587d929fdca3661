"""Writes an ONNX graph whose weights go straight to disk, so that memory stays small."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Weights = NDArray[Any]
Operand = str | Weights | float | list[int]  # a string names a value in the graph
_MICROSOFT, _PAGE = "com.microsoft", 4096
_OPSETS, _IR_VERSION = {"": 17, _MICROSOFT: 1}, 8


class Graph:
    def __init__(self, weights: BinaryIO, weights_name: str) -> None:
        self._file, self._file_name = weights, weights_name
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._inputs: list[Any] = []
        self._outputs: list[Any] = []

    def input(self, name: str, kind: type = np.float32) -> str:
        element = helper.np_dtype_to_tensor_dtype(np.dtype(kind))
        self._inputs.append(helper.make_tensor_value_info(name, element, None))
        return name

    def outputs(self, values: Mapping[str, str]) -> None:
        for name, value in values.items():
            self._nodes.append(helper.make_node("Identity", [value], [name]))
            self._outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def op(self, kind: str, *operands: Operand, **attributes: Any) -> str:
        name = f"value{len(self._nodes)}"
        inputs = [self._named(operand) for operand in operands]
        self._nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def split(self, value: str, count: int) -> list[str]:
        """Into equal parts, along the last axis."""
        names = [f"value{len(self._nodes)}.{part}" for part in range(count)]
        self._nodes.append(helper.make_node("Split", [value], names, axis=-1))
        return names

    def stack(self, values: list[str], axis: int = 0) -> str:
        return self.op("Concat", *(self.op("Unsqueeze", one, [axis]) for one in values), axis=axis)

    def linear(self, rows: str, weight: Weights, bias: Weights | None = None) -> str:
        """In bytes, with a scale for each row and each column, so that an outlier spoils one only.

        The bytes are unsigned, since signed ones overflow on processors without VNNI.
        """
        weight = weight.reshape(len(weight), -1)
        step = np.maximum(np.abs(weight).max(axis=1), 1e-9) / 127
        stored = (np.rint(weight / step[:, None]) + 128).astype(np.uint8).T
        largest = self.op("Add", self.op("ReduceMax", self.op("Abs", rows), axes=[-1]), 1e-9)
        operands = (self.op("Div", rows, largest), stored, step, np.array(128, np.uint8))
        product = self.op("DynamicQuantizeMatMul", *operands, domain=_MICROSOFT)
        product = self.op("Mul", product, largest)
        return product if bias is None else self.op("Add", product, bias)

    def serialised(self) -> bytes:
        graph = helper.make_graph(
            self._nodes, "graph", self._inputs, self._outputs, self._constants
        )
        opsets = [helper.make_opsetid(*one) for one in _OPSETS.items()]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION)
        return bytes(model.SerializeToString())

    def _named(self, operand: Operand) -> str:
        if isinstance(operand, str):
            return operand
        kind = {float: np.float32, list: np.int64}.get(type(operand))
        array, name = np.asarray(operand, kind), f"constant{len(self._constants)}"
        if array.nbytes < _PAGE:
            self._constants.append(numpy_helper.from_array(array, name))
            return name
        self._file.write(bytes(-self._file.tell() % _PAGE))  # onnxruntime maps whole pages
        place = {"location": self._file_name, "offset": self._file.tell(), "length": array.nbytes}
        self._file.write(array.tobytes())
        self._constants.append(
            TensorProto(
                name=name,
                dims=array.shape,
                data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
                data_location=TensorProto.EXTERNAL,
                external_data=[{"key": key, "value": str(value)} for key, value in place.items()],
            )
        )
        return name


@contextmanager
def written_graph(path: Path) -> Iterator[Graph]:
    weights = path.with_suffix(".weights")
    with weights.open("wb") as file:
        yield (graph := Graph(file, weights.name))
    path.write_bytes(graph.serialised())
