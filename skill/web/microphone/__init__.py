"""Listens through the phones at a table, and gives each word to the seat that said it."""
