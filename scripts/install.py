"""Install this checkout into .venv, with the versions in requirements.lock.

It needs only Python, and no root.
"""

import argparse
import importlib.util
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / "bin/python"
DEV_EXTRAS = "[fonts,heic,parquet,s3]"


def find_pip():
    """Create the environment if need be, and return the command that runs pip on it."""
    # Debian and Ubuntu ship ensurepip apart from Python. Their own pip can stand in for it.
    has_ensurepip = importlib.util.find_spec("ensurepip") is not None
    if not has_ensurepip and importlib.util.find_spec("pip") is None:
        sys.exit(
            "This Python has neither ensurepip nor pip. Install python3-venv, or pip as "
            "https://pip.pypa.io/en/stable/installation/ describes, and run this again."
        )
    if not (ENVIRONMENT / "bin/pip").exists():
        venv.create(ENVIRONMENT, symlinks=True, with_pip=has_ensurepip)
    if has_ensurepip:
        return [PYTHON, "-m", "pip"]
    return [sys.executable, "-m", "pip", "--python", PYTHON]


def dev_tools():
    """The dev group. Only recent versions of pip can read it for themselves."""
    import tomllib

    return tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["dev"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dev", action="store_true", help="add what tests and linters need")
    dev = parser.parse_args().dev
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"platebank needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if os.name != "posix":
        sys.exit("platebank needs a POSIX system. On Windows, run it under WSL.")
    wanted = ["--editable", f".{DEV_EXTRAS}", *dev_tools()] if dev else ["--editable", "."]
    print("Installing into .venv; the first time takes a minute or two.", file=sys.stderr)
    options = ["--quiet", "--disable-pip-version-check", "--constraint", "requirements.lock"]
    sys.exit(subprocess.call([*find_pip(), "install", *options, *wanted], cwd=ROOT))


if __name__ == "__main__":
    main()
