"""The real settings, in a throwaway home."""

import atexit
import os
import shutil
import tempfile

os.environ["PAZIENZA_HOME"] = _home = tempfile.mkdtemp(prefix="pazienza-tests-")
atexit.register(shutil.rmtree, _home, ignore_errors=True)

from config.settings import *  # noqa: E402, F403
from config.settings import DATABASES, HOME  # noqa: E402
from results.reminders.hosts import read_entry  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, as in real use: threads and processes lock it differently from memory.
    DATABASES["default"]["TEST"] = {"NAME": str(HOME / "test.sqlite3")}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
THROTTLE = False
RESERVE_SIZE = 1
PUSH_HOSTS = [read_entry("push.invalid")]  # a test that sends lists its own stand-ins instead
