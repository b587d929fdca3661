"""The dialogue of the card game."""
