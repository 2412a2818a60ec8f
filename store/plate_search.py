"""Finds plate numbers by mask, without reading every detection.

A number is indexed as a head (`12ب`) and a tail (34567), in both orders. A mask lists the
values of whichever part it pins down more, and tests the other part inside that index.
"""

from collections.abc import Sequence
from itertools import product
from math import prod
from typing import Any

from sqlalchemy import Connection, Select, and_, or_, select, union_all

from platebank.core.numbers import ALPHABETS, LENGTH, LETTER_POSITION, Mask
from platebank.store.planning import Condition, unindexed
from platebank.store.schema import detections
from platebank.store.sql import one_of

_HEAD = range(LETTER_POSITION + 1)
_TAIL = range(LETTER_POSITION + 1, LENGTH)
_head, _tail = detections.c.text_head, detections.c.text_tail


def matching(masks: Sequence[Mask]) -> Condition:
    """Whether a detection's number fits any of the masks."""
    return or_(*(and_(*_head_tests(mask), *_tail_tests(mask)) for mask in masks))


def expected_share(masks: Sequence[Mask]) -> float:
    """The share of all possible numbers that fit, at most."""
    return sum(_share(mask, range(LENGTH)) for mask in masks)


def result_ids(connection: Connection, masks: Sequence[Mask]) -> Select[Any]:
    """The `result_id` of each detection that fits, read from the two indexes alone."""
    parts = [select(detections.c.result_id).where(*_lookup(connection, mask)) for mask in masks]
    return select(union_all(*parts).subquery().c.result_id)


def _lookup(connection: Connection, mask: Mask) -> list[Condition]:
    if None not in mask:
        return [_head == _values(mask, _HEAD)[0], _tail == int(_values(mask, _TAIL)[0])]
    if _share(mask, _HEAD) <= _share(mask, _TAIL):
        heads = _values(mask, _HEAD)
        return [_head.is_not(None), one_of(connection, _head, heads), unindexed(*_tail_tests(mask))]
    tails = list(map(int, _values(mask, _TAIL)))
    return [_tail.is_not(None), one_of(connection, _tail, tails), unindexed(*_head_tests(mask))]


def _share(mask: Mask, part: range) -> float:
    return 1 / prod(len(ALPHABETS[i]) for i in part if mask[i])


def _values(mask: Mask, part: range) -> list[str]:
    choices = ((symbol,) if (symbol := mask[i]) else ALPHABETS[i] for i in part)
    return list(map("".join, product(*choices)))


def _head_tests(mask: Mask) -> list[Condition]:
    first, second, letter = (mask[i] for i in _HEAD)
    # % and not _ for the letter, because الف is three characters.
    return [_head.like(f"{first or '_'}{second or '_'}{letter or '%'}")]


def _tail_tests(mask: Mask) -> list[Condition]:
    return [_tail // 10 ** (LENGTH - 1 - i) % 10 == int(digit) for i in _TAIL if (digit := mask[i])]
