"""Temporary re-export."""

from skill.core.heard import Heard, Intent, Named

__all__ = ["Heard", "Intent", "Named"]
