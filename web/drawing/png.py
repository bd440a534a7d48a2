"""A drawing as a PNG, which is what chat apps take.

resvg holds the interpreter for as long as it draws, which would stop every other request of the
web worker. So it runs in a process of its own.
"""

import subprocess
import sys
from hashlib import sha256
from pathlib import Path

from django.core.cache.backends.locmem import LocMemCache
from django.utils.translation import gettext as _

from common.refusals import Refusal
from common.slots import Slots

RASTERIZER = [sys.executable, "-P", str(Path(__file__).with_name("rasterizer.py"))]
LONGEST_SECONDS = 60
MOST_KEPT = 64  # about 12 MB

_drawing = Slots(4)
_kept = LocMemCache("pictures", {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": MOST_KEPT}})


def digest_of(svg: str) -> str:
    return sha256(svg.encode()).hexdigest()[:32]


def kept_png(svg: str) -> bytes | None:
    png: bytes | None = _kept.get(digest_of(svg))
    return png


def draw_png(svg: str) -> bytes:
    with _drawing.one() as is_free:
        if not is_free:
            raise Refusal("throttled", _("Too many pictures are being drawn."), retry_after=1)
        drawn = subprocess.check_output(RASTERIZER, input=svg.encode(), timeout=LONGEST_SECONDS)
    _kept.set(digest_of(svg), drawn)
    return drawn
