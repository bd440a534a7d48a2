"""The `pazienza` command, and the processes that it runs."""
