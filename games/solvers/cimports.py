"""Compiled modules share C types through `cython.cimports`. This lets interpreted ones do the same.

`cython.cimports.games.x` is then `games.x` itself. A second copy would run each package's
`__init__` again, in the middle of its own imports.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

PREFIX = "cython.cimports."


class _Aliases(MetaPathFinder, Loader):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not fullname.startswith(f"{PREFIX}games."):
            return None
        # A package's own modules are cimported before it has taken the place of its stand-in.
        return ModuleSpec(fullname, self, is_package=True)

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(module.__name__.removeprefix(PREFIX))


def allow_cimports() -> None:
    sys.modules[f"{PREFIX}games"] = sys.modules["games"]
    sys.meta_path.insert(0, _Aliases())
