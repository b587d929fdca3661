"""The game on this machine."""
