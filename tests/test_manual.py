"""The README's quick start runs, and the manual names only options and pages that exist."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from typer.main import get_command

from platebank.cli.main import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def shell_lines(text):
    blocks = re.findall(r"^```(?:sh|bash|console)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    return "".join(blocks).replace("\\\n", " ").splitlines()


def invocations(lines):
    """The arguments of each `platebank` command in these lines of shell."""
    for line in lines:
        for arguments in re.findall(r"(?:^|[|&$] |bin/)platebank ([^|&>;]+)", line):
            yield shlex.split(arguments, comments=True)


def test_the_quick_start_runs(tmp_path):
    """It is the README down to its first heading after the line that scans the examples."""
    readme = PAGES[0].read_text()
    end = readme.find("\n## ", readme.index("platebank scan examples"))
    commands = list(invocations(shell_lines(readme[:end])))
    assert commands[0][:2] == ["scan", "examples"]
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    program = Path(sys.executable).with_name("platebank")
    for arguments in commands:
        if arguments[0] == "serve":
            assert "ب" in first_page_served([program, *arguments, "--port", "0"], tmp_path)
            continue
        done = subprocess.run([program, *arguments], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        assert not re.search("No plates match|images? failed", done.stderr)
    found = subprocess.check_output([program, "search", "12ب34567"], cwd=tmp_path, text=True)
    assert "examples/day.jpg" in found


def first_page_served(command, folder):
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stderr.readline())[0]
            with httpx.Client(trust_env=False, timeout=60) as client:
                return client.get(f"{url}v1/detections").text
        finally:
            server.terminate()


@each_page
def test_commands_and_options_exist(page):
    text = page.read_text()
    for arguments in invocations([*shell_lines(text), *re.findall("`(platebank [^`]+)`", text)]):
        command, words = get_command(app), list(arguments)
        while hasattr(command, "commands") and words and re.match("[a-z]", words[0]):
            assert words[0] in command.commands, arguments
            command = command.commands[words.pop(0)]
        known = {name for option in command.params for name in option.opts + option.secondary_opts}
        given = {word.partition("=")[0] for word in words if word.startswith("--")}
        assert given <= known | {"--help"}, arguments


@each_page
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", page.read_text()):
        name, _, anchor = target.partition("#")
        file = page.parent / name if name else page
        assert file.exists(), target
        if anchor:
            headings = re.findall("^#+ (.*)", file.read_text(), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
            assert anchor in slugs, target
