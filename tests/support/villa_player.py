"""Temporary re-export."""

from tests.support.grusel_player import GruselPlayer as VillaPlayer

__all__ = ["VillaPlayer"]
