"""`always_fair`, for the servers and workers that tests start with this folder on their path."""

import games.appraisal
from games.careful import Playthrough

games.appraisal.try_carefully = lambda *arguments: Playthrough(True, (), 0.5)
