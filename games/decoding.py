"""Text from a file, in whichever encoding an editor or a spreadsheet saved it."""

import codecs


def decode(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    start = content[:200]
    if start.count(0) > len(start) // 3:  # UTF-16 without its mark
        order = "le" if start[1::2].count(0) > start[::2].count(0) else "be"
        return content.decode(f"utf-16-{order}", errors="replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")
