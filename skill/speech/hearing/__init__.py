"""From the microphone to what a player meant."""
