"""The rules and solvers of every game, in plain Python. Nothing here imports Django."""
