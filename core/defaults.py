"""Defaults that the command line must know without importing the code that uses them."""

DEFAULT_DB = "platebank.db"

#: Seconds that one image may take before its process is killed.
IMAGE_TIMEOUT_S = 20.0
