"""Finds the real Parakeet model, which `script/test` fetches with `--all`."""

import platformdirs
import pytest

from sim.command import ROOT
from skill.speech.hearing.parakeet.layout import parakeet_folder


def installed_model():
    data_dirs = (ROOT / ".parakeet_cache", platformdirs.user_data_path("geistesblitz", False))
    if folder := next((one for one in map(parakeet_folder, data_dirs) if one.is_dir()), None):
        return folder
    pytest.skip("Parakeet is not installed; script/test --all fetches it (2.5 GB)")


def with_model(data_dir, model):
    """A data folder of its own that shares the model."""
    parakeet_folder(data_dir).parent.mkdir(parents=True, exist_ok=True)
    parakeet_folder(data_dir).symlink_to(model)
    return data_dir
