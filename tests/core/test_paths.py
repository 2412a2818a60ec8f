import os

from hypothesis import given, settings
from hypothesis import strategies as st

from platebank.core.paths import escape, is_image_name, printable, unescape

PIECES = st.sampled_from([b"\xef\xb7\x90", b"FF", b"\xff", b"\xd9", b"\xbe", b"\0", b"%", b"/"])


@settings(derandomize=True)
@given(st.lists(PIECES | st.binary(max_size=3)).map(b"".join))
def test_any_name_can_be_stored_and_restored(raw):
    text = escape(os.fsdecode(raw))
    assert b"\0" not in text.encode()
    assert os.fsencode(unescape(text)) == raw


def test_utf8_names_are_unchanged():
    name = "/bank/پلاک\u200cها/100% [a]*\\xff\n.jpg"
    assert escape(name) == unescape(name) == name


def test_printable_spells_out_what_would_steer_a_terminal():
    name = os.fsdecode(b"\xe9\x1b[2J\n") + "\u202eپلاک"
    assert printable(name) == printable(escape(name)) == r"\xe9\x1b[2J\n\u202eپلاک"


def test_image_names():
    assert all(map(is_image_name, ["a.JPG", "a.b/c.tiff", "x.HeIc"]))
    assert not any(map(is_image_name, ["jpg", "a.jpg/readme", "a.jpg.txt", ""]))
