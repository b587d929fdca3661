"""Loads the locales, turns text into `Heard`, and a `Reply` into words."""
