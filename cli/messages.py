"""What every command needs in order to speak to people."""

import sys

from platebank.core.paths import printable

#: The exit status when some files were not accounted for.
INCOMPLETE = 3


def tell(message: str) -> None:
    """One line on stderr. File names in it cannot steer the terminal."""
    print(printable(message), file=sys.stderr)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
