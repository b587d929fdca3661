"""Reads what fits none of the sentence templates, by the examples of each locale."""
