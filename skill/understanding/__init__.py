"""From words to what was meant."""
