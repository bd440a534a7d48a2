"""How the apps are put together: settings, routes, and the entry points of other programs."""

import os

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
