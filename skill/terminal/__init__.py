"""The game in a terminal: by typed lines, by keys and by voice."""
