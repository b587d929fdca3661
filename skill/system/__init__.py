"""The machine: its data folder, whole writes, and a terminal's text and keys."""
