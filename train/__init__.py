"""Learns the models that read free sentences, from the data in `locales/`."""
