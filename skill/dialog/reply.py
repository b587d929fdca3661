"""Temporary re-export."""

from skill.core.reply import Message, RefusalError, say

__all__ = ["Message", "RefusalError", "say"]
