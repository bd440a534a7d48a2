"""Settings, routes and processes: what turns the apps into a running service."""
