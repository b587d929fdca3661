"""Sound in and out: devices, recognisers, voices, and the models that they need."""
