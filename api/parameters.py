"""Query parameters, as OpenAPI describes them. `Filters` checks what their values mean."""

from dataclasses import fields
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

from platebank.store.filters import (
    DESCRIPTIONS,
    MAX_RUN,
    MAX_TEXT_LENGTH,
    Filters,
    Format,
    Kind,
    Outcome,
)
from platebank.store.history import DEFAULT_LIMIT, MAX_LIMIT
from platebank.store.statistics import Grouping, Period

_FILTER_NAMES = {field.name for field in fields(Filters)}

Text = Annotated[str, Field(max_length=MAX_TEXT_LENGTH, pattern=r"^[^\x00]*$")]
Score = Annotated[float, Field(ge=0, le=1)]
RunId = Annotated[int, Field(ge=1, le=MAX_RUN)]


def _filter(name: str, example: object = None, default: object = None) -> Any:
    return Field(default, description=DESCRIPTIONS[name], examples=[example] if example else None)


class Parameters(BaseModel):
    # A misspelt filter must not pass for no filter.
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _blank_is_absent(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in given.items() if value != ""}

    def filters(self) -> Filters:
        return Filters(**self.model_dump(include=_FILTER_NAMES))


class Paging(Parameters):
    limit: int = Field(DEFAULT_LIMIT, ge=1, le=MAX_LIMIT, description="The most items to give.")


class _Sighting(Parameters):
    camera: Text | None = _filter("camera")
    since: Text | None = _filter("since", "2024-03-20")
    until: Text | None = _filter("until", "2024-03-21T18:30+03:30")


class _Plate(Parameters):
    plate: Text | None = _filter("plate", "12ب345??")
    near: bool = _filter("near", default=False)


class _DetectionFilters(_Sighting, _Plate):
    timezone: Text | None = _filter("timezone", "Asia/Tehran")
    run: RunId | None = _filter("run")
    path: Text | None = _filter("path")
    min_score: Score | None = _filter("min_score")
    max_score: Score | None = _filter("max_score")
    kind: Kind | None = _filter("kind")
    all_results: bool = _filter("all_results", default=False)


class _ImageFilters(_DetectionFilters):
    outcome: Outcome | None = _filter("outcome")
    cause: Text | None = _filter("cause")


class _Cursor(Paging):
    cursor: Text | None = Field(None, description="Follow `next`, which carries this.")


class DetectionQuery(_Cursor, _DetectionFilters):
    pass


class ImageQuery(_Cursor, _ImageFilters):
    pass


class ExportQuery(_ImageFilters):
    format: Format = Field(Format.JSONL, description="The file's format.")


class RunQuery(Paging):
    before: RunId | None = Field(None, description="Only runs with a lower id. `next` carries it.")


class TimingQuery(Parameters):
    by: Grouping = Field(Grouping.ALL, description="What to give separate percentiles for.")
    run: RunId | None = Field(None, description="Only the images of this run.")
    worker: Text | None = Field(None, description="Only the images of the worker with this name.")
    kind: Kind | None = _filter("kind")


class CountQuery(_Sighting):
    period: Period = Field(Period.DAY, description="The length of each period, in UTC.")


class PictureQuery(Parameters):
    result: int | None = Field(
        None, description="A `result_id` of the image. Its latest if absent."
    )
    size: int | None = Field(None, ge=16, le=16384, description="The longest side, at most.")
