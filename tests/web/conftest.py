from random import Random

import pytest

from tests.support.phone import Hall


@pytest.fixture
def hall(tmp_path, monkeypatch):
    monkeypatch.setattr("secrets.randbits", Random(0).getrandbits)  # the seeds of its tables
    return Hall(tmp_path)
