"""The solvers' shared parts, run from source: once compiled, their methods are hidden in C."""

import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import games.solvers


def from_source(name):
    """The module under the name by which the next one will cimport it."""
    alias = f"cython.cimports.games.solvers.{name}"
    if alias not in sys.modules:
        path = Path(games.solvers.__file__).with_name(f"{name}.py")
        spec = spec_from_file_location(alias, path)
        sys.modules[alias] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules[alias])
    return sys.modules[alias]


Meter = from_source("meter").Meter
Words = from_source("words").Words
States = from_source("states").States
Frontier = from_source("frontier").Frontier
Search = from_source("search").Search
