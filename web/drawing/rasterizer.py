"""A program that reads an SVG and writes its PNG. See png.py for why it is one."""

import sys

from resvg_py import svg_to_bytes

if __name__ == "__main__":
    sys.stdout.buffer.write(svg_to_bytes(sys.stdin.buffer.read().decode(), skip_system_fonts=True))
