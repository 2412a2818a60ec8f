from collections import Counter
from datetime import date

import pytest

from platebank.store import statistics
from platebank.store.filters import Filters, Kind
from platebank.store.statistics import Grouping, Period
from tests.histories import seen


def test_counts_are_those_of_the_latest_results(filled):
    expected = Counter()
    for _, result, _, latest in filled.stored:
        if latest and result.camera == "north":
            day = result.captured_at and result.captured_at.date()
            expected.update({(day, "images"): 1, (day, "plates"): len(result.plates)})
            expected[day, "failed"] += bool(result.error)
    with filled.database.read() as connection:
        days = statistics.counts(connection, Filters(camera="north"))
        years = statistics.counts(connection, Filters(camera="north"), Period.YEAR)
        within = statistics.counts(connection, Filters(until="2024-03-19"))
        assert statistics.cameras(connection) == ["north", "north-2", "دوربین"]
    names = "images", "plates", "failed"
    assert {(day.start, name): getattr(day, name) for day in days for name in names} == expected
    assert [year.start for year in years] == [None, date(2024, 1, 1)]
    assert years[1].plates == sum(day.plates for day in days if day.start)
    assert [day.start for day in within] == [date(2024, 3, 18), date(2024, 3, 19)]


def test_percentiles_by_run_worker_and_kind(recorder):
    recorder.scan({f"/{n}.jpg": seen(timings_ms={"decode": n}) for n in range(1, 101)})
    slow = seen(monochrome=True, timings_ms={"decode": 500, "read": 100})
    recorder.scan({"/ir.jpg": slow}, worker="other")

    def totals(by, **filters):
        with recorder.database.read() as connection:
            groups = statistics.stage_timings(connection, by, **filters)
        return {group.group: group.stages[0] for group in groups}

    first, second = totals(Grouping.RUN)["1"], totals(Grouping.RUN)["2"]
    assert (first.stage, first.images, first.mean_ms) == ("total", 100, 50.5)
    assert (first.p50_ms, first.p95_ms, first.p99_ms) == pytest.approx((50, 95, 99), rel=0.04)
    assert second.p50_ms == pytest.approx(600, rel=0.04)
    assert totals(Grouping.WORKER) == {"pool": first, "other": second}
    assert totals(Grouping.KIND) == {"optical": first, "infrared": second}
    assert totals(Grouping.ALL)["all"].images == 101
    for only_first in ({"run": 1}, {"kind": Kind.OPTICAL}, {"worker": "pool"}):
        assert totals(Grouping.ALL, **only_first) == {"all": first}
