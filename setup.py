"""Compiles the solvers. Without a C compiler the install goes on, and they run interpreted."""

import os
import platform
import re
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

IMPORTS_CYTHON = re.compile(r"^import cython$", re.MULTILINE)


def compiler_flags() -> list[str]:
    if os.name == "nt":
        return []
    return ["-O2", "-g0", *(["-mpopcnt"] if platform.machine() == "x86_64" else [])]


def solver_extensions() -> list[Extension]:
    """Every module that is written for Cython."""
    sources = [
        Extension(".".join(path.with_suffix("").parts), [str(path)])
        for path in sorted(Path("games").rglob("*.py"))
        if IMPORTS_CYTHON.search(path.read_text(encoding="utf-8"))
    ]
    extensions: list[Extension] = cythonize(
        sources,
        build_dir="build/cython",
        nthreads=os.cpu_count() or 1,
        compiler_directives={"boundscheck": False, "cdivision": True, "wraparound": False},
    )
    for extension in extensions:
        extension.extra_compile_args = compiler_flags()
        extension.optional = True
    return extensions


if __name__ == "__main__":
    setup(ext_modules=solver_extensions(), options={"build_ext": {"parallel": os.cpu_count()}})
