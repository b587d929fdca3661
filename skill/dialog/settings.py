"""Temporary re-export."""

from skill.core.settings import FAMILY_LANGUAGE

__all__ = ["FAMILY_LANGUAGE"]
