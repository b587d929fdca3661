"""The dialogue of the memory game."""
