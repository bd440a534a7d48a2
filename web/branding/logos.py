"""A host's logo. Only its pixels are kept, so nothing else in the upload reaches a visitor."""

from functools import lru_cache
from io import BytesIO
from typing import IO

from django.core.exceptions import ValidationError
from PIL import Image, ImageOps

from common.models import Site

FORMATS = ["PNG", "JPEG", "WEBP", "GIF"]
SIDE, MOST_PIXELS = 512, 30_000_000
PAPER = "#f7f2e6"
SAFE_SHARE = 0.6  # of an app's icon, which a phone may cut to a circle


def read_logo(upload: IO[bytes]) -> bytes:
    try:
        picture = Image.open(upload, formats=FORMATS)
        if picture.width * picture.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        upright = ImageOps.exif_transpose(picture).convert("RGBA")
    except Image.DecompressionBombError:
        raise ValidationError("This picture has over 30 million pixels. Make it smaller.") from None
    except (OSError, SyntaxError, ValueError):
        raise ValidationError(
            "This is not a whole PNG, JPEG, WebP or GIF picture. "
            "An SVG can hold a script, so save it as a PNG first."
        ) from None
    return _as_png(_centred(upright, SIDE, 1, "#0000"))


@lru_cache(maxsize=8)
def logo_png(version: str, side: int, is_app_icon: bool = False) -> bytes:
    """Empty if there is no logo. The identity's `version` keeps an earlier one from being used."""
    if not (stored := Site.objects.values_list("logo", flat=True).first()):
        return b""
    share, ground = (SAFE_SHARE, PAPER) if is_app_icon else (1, "#0000")
    return _as_png(_centred(Image.open(BytesIO(stored)), side, share, ground))


def _centred(picture: Image.Image, side: int, share: float, ground: str) -> Image.Image:
    scale = side * share / max(picture.size)
    width, height = (max(1, round(length * scale)) for length in picture.size)
    square = Image.new("RGBA", (side, side), ground)
    corner = (side - width) // 2, (side - height) // 2
    square.alpha_composite(picture.resize((width, height), Image.Resampling.LANCZOS), corner)
    return square


def _as_png(picture: Image.Image) -> bytes:
    picture.save(content := BytesIO(), "PNG")
    return content.getvalue()
