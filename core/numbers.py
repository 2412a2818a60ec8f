"""Iranian plate numbers: their symbols and classes, what people type, and how to show them.

A number's text runs from the plate's left: two digits, a letter, three digits and a two-digit
region code, as in `12ب34567`. That is always eight symbols, though الف is three characters.
"""

import re
import unicodedata
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from platebank.core.errors import UsageError

LENGTH = 8
LETTER_POSITION = 2
DIGITS = tuple("0123456789")
MAX_TYPED_LENGTH = 200


class Letter(NamedTuple):
    plate_class: str
    #: Latin spellings. The first is the one shown.
    names: tuple[str, ...]


LETTERS = {
    "ب": Letter("private", ("be", "b", "beh", "ba")),
    "ج": Letter("private", ("jim", "j", "jeem")),
    "د": Letter("private", ("dal", "d", "daal")),
    "س": Letter("private", ("sin", "s", "seen")),
    "ص": Letter("private", ("sad", "saad")),
    "ط": Letter("private", ("ta", "taa", "tah")),
    "ق": Letter("private", ("ghaf", "q", "gh", "qaf", "ghaaf")),
    "ل": Letter("private", ("lam", "l", "laam")),
    "م": Letter("private", ("mim", "m", "meem")),
    "ن": Letter("private", ("nun", "n", "noon", "noun")),
    "و": Letter("private", ("vav", "v", "w", "vaav", "waw")),
    "ه": Letter("private", ("he", "h", "heh", "ha")),
    "ی": Letter("private", ("ye", "y", "yeh", "ya")),
    "ژ": Letter("disabled", ("zhe", "zh", "zheh")),
    "گ": Letter("temporary", ("gaf", "g", "gaaf")),
    "ت": Letter("taxi", ("te", "t", "teh")),
    "ع": Letter("public", ("ein", "ain", "eyn", "ayn")),
    "ک": Letter("agricultural", ("kaf", "k", "kaaf")),
    "الف": Letter("government", ("alef", "a", "alif")),
    "پ": Letter("police", ("pe", "p", "peh")),
    "ث": Letter("irgc", ("se", "th", "seh", "theh")),
    "ش": Letter("army", ("shin", "sh", "sheen")),
    "ز": Letter("defence_ministry", ("ze", "z", "zeh", "zain")),
    "ف": Letter("general_staff", ("fe", "f", "feh")),
    "D": Letter("diplomatic", ("D",)),
    "S": Letter("embassy_service", ("S",)),
}
CLASSES = tuple(dict.fromkeys(letter.plate_class for letter in LETTERS.values()))

#: The symbols that each of the eight positions can hold.
ALPHABETS = tuple(tuple(LETTERS) if i == LETTER_POSITION else DIGITS for i in range(LENGTH))

_SPELLINGS = {
    **{name: symbol for symbol, letter in LETTERS.items() for name in (symbol, *letter.names)},
    "ا": "الف",
    "آ": "الف",
    "♿": "ژ",
}
_KEYBOARD_VARIANTS = str.maketrans("يىكھہ؟٭", "ییکهه?*", "ـ\ufe0f")
_TOKEN = re.compile(r"[0-9?*]+|[^\W\d_]+|[^\s_|,.،/]")
_COUNTRY = re.compile("ایران|iran", re.IGNORECASE)
_LEFT_TO_RIGHT_MARK = "\u200e"

#: Persian writing puts a number's groups in other orders. The groups' lengths tell which.
_GROUP_ORDERS: dict[tuple[int, ...], tuple[int, ...]] = {
    (3, 1, 2, 2): (2, 1, 0, 3),  # 345 ب 12 ایران 67
    (2, 3, 1, 2): (3, 2, 1, 0),  # ایران 67 345 ب 12
    (2, 2, 1, 3): (1, 2, 3, 0),  # ایران 67 12 ب 345
}

#: One symbol for each position, or None where any will do.
Mask = tuple[str | None, ...]


@dataclass(frozen=True, slots=True)
class Pattern:
    """A parsed query. A number matches when it fits any of the `masks`."""

    #: The query in the stored spelling, wildcards kept.
    text: str
    masks: tuple[Mask, ...]

    @property
    def is_exact(self) -> bool:
        """Whether `text` is one whole number, with no wildcard."""
        return "?" not in self.text and "*" not in self.text

    def matches(self, text: str) -> bool:
        found = symbols(text)
        return any(
            all(wanted in (None, symbol) for wanted, symbol in zip(mask, found, strict=True))
            for mask in self.masks
        )


def symbols(text: str) -> tuple[str, ...]:
    """Split a number's text into its eight symbols."""
    return (*text[:2], text[2:-5], *text[-5:])


def plate_class(text: str) -> str:
    """The class that a number's letter implies: one of `CLASSES`."""
    return LETTERS[text[2:-5]].plate_class


def display(text: str) -> str:
    """A number or a pattern, marked so that it shows in the plate's order.

    Digits that follow a Persian letter would otherwise be drawn to its left. On a page, put the
    result in `<bdi dir="ltr">`. `parse` accepts it, so it can be copied into a search.
    """
    return _LEFT_TO_RIGHT_MARK + re.sub(r"[^\W\d]+", rf"\g<0>{_LEFT_TO_RIGHT_MARK}", text)


def latin(text: str) -> str:
    """A number in ASCII, such as `12 be 345-67`, for where Persian cannot be drawn."""
    return f"{text[:2]} {LETTERS[text[2:-5]].names[0]} {text[-5:-2]}-{text[-2:]}"


def parse(typed: str) -> Pattern:
    """Understand a typed number, in which `?` is any one symbol and `*` any run of them.

    Raises `UsageError`, whose message does not repeat the input, since it may be logged.
    """
    if len(typed) > MAX_TYPED_LENGTH:
        raise _refusal(f"it is over {MAX_TYPED_LENGTH} characters long")
    groups = [_group(token) for token in _TOKEN.findall(_normalise(typed))]
    order = _GROUP_ORDERS.get(tuple(map(len, groups)))
    if order and groups[order[1]][0] in LETTERS and not any("*" in group for group in groups):
        groups = [groups[index] for index in order]

    wanted: list[str] = []
    for symbol in (symbol for group in groups for symbol in group):
        if symbol != "*" or wanted[-1:] != ["*"]:
            wanted.append(symbol)
    masks = _masks(wanted)
    if not masks:
        raise _refusal("a plate has two digits, a letter and five digits")
    return Pattern("".join(wanted), masks)


def _normalise(typed: str) -> str:
    """Latin digits, Persian letter forms, and spaces for whatever only separates."""
    kept = []
    for character in unicodedata.normalize("NFKC", typed).translate(_KEYBOARD_VARIANTS):
        category = unicodedata.category(character)
        if category == "Nd":
            kept.append(str(int(character)))
        elif category == "Pd" or character == "\N{MINUS SIGN}":
            kept.append(" ")
        elif category != "Cf":  # Direction marks and joiners are invisible.
            kept.append(character)
    return _COUNTRY.sub(" ", "".join(kept))


def _group(token: str) -> tuple[str, ...]:
    if token[0] in "0123456789?*":
        return tuple(token)
    # Case matters only to D and S, which are plate letters themselves.
    letter = _SPELLINGS.get(token) or _SPELLINGS.get(token.lower())
    if letter is None:
        raise _refusal("it holds a letter or sign that no plate has")
    return (letter,)


def _masks(wanted: list[str]) -> tuple[Mask, ...]:
    """Every way to stretch the stars so that each symbol lands where a plate can hold it."""
    spare = LENGTH - sum(symbol != "*" for symbol in wanted)
    if spare < 0:
        return ()
    masks: dict[Mask, None] = {}
    for widths in product(*(range(spare + 1) if symbol == "*" else (1,) for symbol in wanted)):
        if sum(widths) != LENGTH:
            continue
        mask = tuple(
            None if symbol in "?*" else symbol
            for symbol, width in zip(wanted, widths, strict=True)
            for _ in range(width)
        )
        if all(s is None or s in alphabet for s, alphabet in zip(mask, ALPHABETS, strict=True)):
            masks[mask] = None
    return tuple(masks)


def _refusal(reason: str) -> UsageError:
    return UsageError(
        f"That is not a plate number: {reason}. Type it from the plate's left, like "
        f"{display('12ب34567')} or '12 be 345 67', with ? for one unknown symbol and * for "
        "several, like *345*."
    )
