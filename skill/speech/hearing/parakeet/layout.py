"""The model's sizes and files, which `setup` and the recogniser must agree on."""

from pathlib import Path

LAYERS, HEADS, HEAD_SIZE = 24, 8, 128
WIDTH = HEADS * HEAD_SIZE
STATE = (4, 640)  # the decoder's: two layers, each with its output and its cell
BLANK = 8192  # the token that writes nothing, after all those that do
FARTHEST = 192  # frames of 80 ms; attention takes anything farther away to be this far
ENCODER, DECODER, PIECES = "encoder.onnx", "decoder.onnx", "pieces.json"
FILES = (ENCODER, DECODER, PIECES, "encoder.weights", "decoder.weights")


def parakeet_folder(data_dir: Path) -> Path:
    return data_dir / "models" / "parakeet-1"  # the number is the version of the graphs' format
