"""The referee for a family that plays with the cards and pieces of the real box."""
