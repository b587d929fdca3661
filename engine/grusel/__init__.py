"""Gruselrunde: remember where the creatures hide."""
