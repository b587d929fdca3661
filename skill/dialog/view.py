"""Temporary re-export."""

from skill.core.prompt import Expects

__all__ = ["Expects"]
