"""The entry point of the `pazienza` command."""

from cli.main import main

__all__ = ["main"]
