"""How the apps are put together: settings, routes, and the entry points of other programs."""
