"""Geistesblitz: hear a card, name the right item."""
