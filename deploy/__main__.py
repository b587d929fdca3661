"""`python -m deploy`, which needs only Python and a clone, on any system."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Geistesblitz: Python >= 3.11, https://www.python.org/downloads/")

from deploy.bootstrap import start

sys.exit(start())
