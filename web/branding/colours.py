"""A host's accent colour, made readable. It is the colour of links, so it has to be."""

import colorsys

LEAST_CONTRAST = 5.5  # WCAG asks 4.5, and some text lies on a tint of the background
BACKGROUNDS = {"light": "#f7f2e6", "dark": "#1e2724"}  # the harder of each theme, in css/base.css


def readable(accent: str, theme: str) -> str:
    """The same hue, and no darker or lighter than the theme needs."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(accent))
    step = -0.01 if theme == "light" else 0.01
    while contrast(accent, BACKGROUNDS[theme]) < LEAST_CONTRAST:
        lightness = min(1.0, max(0.0, lightness + step))
        channels = colorsys.hls_to_rgb(hue, lightness, saturation)
        accent = "#" + bytes(round(255 * channel) for channel in channels).hex()
    return accent


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def stylesheet(accent: str) -> str:
    light, dark = (readable(accent, theme) for theme in BACKGROUNDS)
    return f":root {{\n  --accent: var(--light, {light}) var(--dark, {dark});\n}}\n"


def _luminance(colour: str) -> float:
    red, green, blue = (
        one / 12.92 if one <= 0.04045 else float(((one + 0.055) / 1.055) ** 2.4)
        for one in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _channels(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour[1:])]
