#!/usr/bin/env python
"""Django's commands. `pazienza manage …` does the same from anywhere."""

import sys

from cli.startup import manage

if __name__ == "__main__":
    manage(sys.argv)
