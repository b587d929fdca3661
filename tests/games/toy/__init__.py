"""A game from outside the package: take one or two candles in turn, and win with the last."""
