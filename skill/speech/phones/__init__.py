"""Whose word it was, where several phones hear one room. It knows no HTTP."""
