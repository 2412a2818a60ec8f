import re
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from platebank.cli.main import app
from platebank.cli.options import Method
from platebank.detector.settings import METHODS

ROOT = Path(__file__).parents[2]
REFERENCE = (ROOT / "docs" / "cli.md").read_text()
SECTIONS = dict(re.findall(r"^##+ ([^\n]+)\n(.*?)(?=^##|\Z)", REFERENCE, re.MULTILINE | re.DOTALL))


def commands(group, prefix=""):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{prefix}{name} ")
        else:
            yield prefix + name, command


COMMANDS = dict(commands(typer.main.get_command(app)))


def options_in(section):
    """Those in the first column of its table, and in the tables that it says it also takes."""
    text = SECTIONS[section]
    cells = " ".join(re.findall(r"^\| `(-[^\n]*?) \| ", text, re.MULTILINE))
    shared = re.findall(r"\[([a-z ]+ options)\]\(#", text)
    return set(re.findall(r"--[a-z-]+", cells)).union(*(options_in(x.capitalize()) for x in shared))


@pytest.mark.parametrize("name", COMMANDS)
def test_the_reference_lists_exactly_each_commands_options(name):
    taken = {flag for option in COMMANDS[name].params for flag in option.opts if flag[:2] == "--"}
    assert options_in(name) == taken


def test_the_reference_lists_exactly_the_variables_that_are_read():
    sources = [file for marker in ROOT.glob("*/py.typed") for file in marker.parent.glob("*.py")]
    read = {x for file in sources for x in re.findall(r"PLATEBANK_[A-Z_]+", file.read_text())}
    assert set(re.findall(r"PLATEBANK_[A-Z_]+", SECTIONS["Environment variables"])) == read


def test_every_method_is_offered():
    assert tuple(Method) == METHODS


def test_version():
    assert CliRunner().invoke(app, ["--version"]).stdout == f"platebank {version('platebank')}\n"


def test_help_imports_nothing_heavy():
    script = "import sys, platebank.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"numpy", "sqlalchemy", "celery", "fastapi", "torch", "pydantic"}.isdisjoint(loaded)
