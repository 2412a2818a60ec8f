"""Errors that a user can act on. The command line prints them without a traceback."""


class PlatebankError(Exception):
    """A failure whose message names its cause and, where there is one, the remedy."""


class UsageError(PlatebankError, ValueError):
    """An argument, setting or user-supplied file that cannot be used as given."""


class ImageError(PlatebankError):
    """This image is bad, and trying again will not help.

    `cause` is a short, stable word to count failures by, such as `truncated`.
    """

    def __init__(self, cause: str, detail: str) -> None:
        super().__init__(cause, detail)
        self.cause = cause
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.cause}: {self.detail}"
