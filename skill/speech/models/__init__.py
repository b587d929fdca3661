"""Fetching and installing models and voices."""
