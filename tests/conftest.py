import os
import signal

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
# It would draw on the constants of whichever modules are loaded, so the order of tests would count.
providers._get_local_constants = providers.Constants
os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
# A shell's background job ignores Ctrl-C, and would hand that on to the games that tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def moto():
    from sim.aws import moto_server

    with moto_server() as endpoint:
        yield endpoint
