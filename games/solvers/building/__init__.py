"""What the FreeCell and Klondike solvers share."""
