"""Parakeet: a neural recogniser that weighs the expected phrases, and writes down any other."""
