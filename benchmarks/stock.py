"""The real settings, with one more route: the day's deals as a DRF tutorial serves them."""

from config.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.stock_urls"
