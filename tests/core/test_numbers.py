import fnmatch
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from platebank.core import numbers
from platebank.core.errors import UsageError

quick = settings(derandomize=True, deadline=None, max_examples=200)
texts = st.tuples(*map(st.sampled_from, numbers.ALPHABETS)).map("".join)


@pytest.mark.parametrize(
    "typed",
    [
        "12ب34567",
        "۱۲ب۳۴۵۶۷",
        "١٢ب٣٤٥٦٧",
        "۱2ب٣4۵6۷",
        "１２ﺏ３４５６７",
        " 12 ب 345 - 67\r\n",
        "12\u00a0ب\t345\u201367",
        "12-ب-345|67",
        "۱۲ ب ۳۴۵ ایران ۶۷",
        "۱۲ب۳۴۵ايران۶۷",
        "\ufeff\u202b12\u200fب\u200e345\u200c67\u202c",
        "\u206612ب34567\u2069",
        "12b34567",
        "12 BE 345 IRAN 67",
        "۳۴۵ ب ۱۲ ایران ۶۷",
        "ایران ۶۷ - ۳۴۵ ب ۱۲",
        "ایران ۶۷ ۱۲ب۳۴۵",
    ],
)
def test_ways_to_type_one_number(typed):
    pattern = numbers.parse(typed)
    assert (pattern.text, pattern.is_exact) == ("12ب34567", True)


@pytest.mark.parametrize(
    ("typed", "letter"),
    [
        ("ي", "ی"),
        ("ى", "ی"),
        ("ك", "ک"),
        ("هـ", "ه"),
        ("ه\u200d", "ه"),
        ("ھ", "ه"),
        ("ا", "الف"),
        ("الف", "الف"),
        ("Alef", "الف"),
        ("♿\ufe0f", "ژ"),
        ("D", "D"),
        ("d", "د"),
        ("Dal", "د"),
        ("S", "S"),
        ("s", "س"),
        ("SAD", "ص"),
    ],
)
def test_letter_spellings(typed, letter):
    assert numbers.parse(f"12{typed}34567").text == f"12{letter}34567"


def test_no_two_letters_share_a_name():
    names = [name for letter in numbers.LETTERS.values() for name in letter.names]
    assert len(names) == len(set(names))


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "ایران",
        "345",
        "12ب345",
        "12ب345678",
        "1234567",
        "12345678",
        "34567ب12",
        "12خ34567",
        "12بب34567",
        "ب*",
        "*123456*",
        "*ب*ج*",
        "12%",
        "12ب3456\x00",
        "12ب3456\udcff",
        "?" * 9,
        "*" * 100_000,
    ],
    ids=lambda typed: ascii(typed[:12]),
)
def test_refusal_gives_an_example(typed):
    with pytest.raises(UsageError, match="12 be 345 67"):
        numbers.parse(typed)


def test_refusal_does_not_repeat_the_number():
    with pytest.raises(UsageError) as refusal:
        numbers.parse("98خ76598")
    assert "76598" not in str(refusal.value)


@pytest.mark.parametrize(
    ("query", "text", "expected"),
    [
        ("12?34567", "12الف34567", True),
        ("۱۲؟۳۴۵۶۷", "12ب34567", True),
        ("12ب345??", "12ب34599", True),
        ("12ب345??", "12ج34599", False),
        ("*ل*", "12الف34567", False),
        ("*ف*", "12الف34567", False),
        ("*ف*", "12ف34567", True),
        ("*345*", "12ب99345", True),
        ("*23*", "12ب34567", False),
        ("12ب34567*", "12ب34567", True),
        ("34? ب 12 ایران 67", "12ب34567", True),
    ],
)
def test_wildcards_stand_for_whole_symbols(query, text, expected):
    pattern = numbers.parse(query)
    assert (pattern.matches(text), pattern.is_exact) == (expected, False)


@quick
@given(
    st.text("12ب?*", max_size=9),
    st.tuples(st.text("12", min_size=7, max_size=7), st.sampled_from("بج")),
)
def test_matching_agrees_with_fnmatch(query, parts):
    digits, letter = parts
    text = digits[:2] + letter + digits[2:]
    try:
        matched = numbers.parse(query).matches(text)
    except UsageError:
        matched = False
    assert matched == fnmatch.fnmatchcase(text, query)


@quick
@given(texts)
def test_whatever_is_shown_can_be_typed_back(text):
    assert len(numbers.symbols(text)) == numbers.LENGTH
    for shown in (text, numbers.display(text), numbers.latin(text)):
        assert numbers.parse(shown).text == text


@quick
@given(st.text(max_size=20))
def test_any_input_is_parsed_or_refused(typed):
    try:
        pattern = numbers.parse(typed)
    except UsageError:
        return
    assert numbers.parse(pattern.text) == pattern


@quick
@given(texts)
def test_displayed_digits_follow_a_left_to_right_character(text):
    # By Unicode's bidirectional rules W2 and W7, digits go the way of the last strong character.
    direction = None
    for character in numbers.display(text):
        kind = unicodedata.bidirectional(character)
        if kind == "EN":
            assert direction == "L"
        else:
            direction = kind


@pytest.mark.parametrize(
    ("letter", "expected"),
    [
        ("ب", "private"),
        ("ت", "taxi"),
        ("الف", "government"),
        ("ژ", "disabled"),
        ("D", "diplomatic"),
    ],
)
def test_class_follows_from_the_letter(letter, expected):
    assert numbers.plate_class(f"12{letter}34567") == expected
