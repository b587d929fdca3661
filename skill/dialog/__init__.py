"""What to say next. Knows no device and no language."""
