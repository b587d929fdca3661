"""Loads the locales, and puts a `Reply` into words."""
