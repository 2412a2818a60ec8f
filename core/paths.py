"""File names as text that any database, JSON reader and terminal will take."""

import os
import re

IMAGE_EXTENSIONS = frozenset(
    {
        *(".jpg", ".jpeg", ".jpe", ".jfif", ".mpo"),
        *(".png", ".tif", ".tiff", ".bmp", ".gif", ".webp"),
        *(".pbm", ".pgm", ".ppm", ".pnm"),
        *(".avif", ".heic", ".heif"),
    }
)

# Unicode reserves U+FDD0 for a program's own use, so no real name is changed by escaping it.
_MARK = "\ufdd0"
_UNSTORABLE = re.compile(f"[\x00\udc80-\udcff{_MARK}]")
_UNDECODED = re.compile("[\udc80-\udcff]")
_ESCAPES = re.compile(f"(?:{_MARK}[0-9A-F]{{2}})+")
_UNPRINTABLE = re.compile(
    f"{_MARK}[0-9A-F]{{2}}|[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]",
)


def is_image_name(name: str) -> bool:
    """Whether the name ends in an image extension, in any case."""
    return name[name.rfind(".") :].lower() in IMAGE_EXTENSIONS


def escape(path: str | os.PathLike[str]) -> str:
    """Write each byte that is not UTF-8, and NUL, as U+FDD0 and two hex digits.

    Other names are unchanged. The escape of a folder is a prefix of its files' escapes.
    """
    return _UNSTORABLE.sub(_escape_character, os.fspath(path))


def unescape(text: str) -> str:
    """The name that `escape` was given, ready for `open`."""
    return _ESCAPES.sub(
        lambda run: bytes.fromhex(run[0].replace(_MARK, "")).decode(errors="surrogateescape"), text
    )


def printable(text: str) -> str:
    r"""For people: stray bytes, and characters that would steer a terminal, become `\xNN`."""
    return _UNPRINTABLE.sub(_spell_out, _UNDECODED.sub(_escape_character, text))


def _escape_character(match: re.Match[str]) -> str:
    return "".join(f"{_MARK}{byte:02X}" for byte in match[0].encode(errors="surrogateescape"))


def _spell_out(match: re.Match[str]) -> str:
    if match[0][0] == _MARK:
        return rf"\x{match[0][1:].lower()}"
    return match[0].encode("unicode_escape").decode()
