"""Response bodies: the functions that build them, and the models that describe them in OpenAPI.

Bodies are plain dictionaries that share their keys with the JSON line of `detect`. The models
are not in the path of a request; a test holds the two together.
"""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from platebank.core.records import image_record, plate_record
from platebank.core.results import Box, Corners
from platebank.store.reading import Detection, StoredImage
from platebank.store.statistics import Count, TimingGroup
from platebank.store.status import RunStatus


def detection_body(detection: Detection, root: str) -> dict[str, Any]:
    return {**detection.record(), "crop_url": _crop_url(detection, root)}


def image_body(image: StoredImage, root: str) -> dict[str, Any]:
    result = image.result
    annotated = f"{root}v1/images/{image.id}/annotated?result={image.result_id}"
    return {
        "id": image.id,
        **image_record(image.path, result),
        "plates": [_plate_body(Detection(image, n), root) for n in range(len(result.plates))],
        **image.origin(),
        "annotated_url": None if result.error else annotated,
    }


def _plate_body(detection: Detection, root: str) -> dict[str, Any]:
    crop_url = _crop_url(detection, root)
    return {"id": detection.id, **plate_record(detection.plate), "crop_url": crop_url}


def _crop_url(detection: Detection, root: str) -> str:
    return f"{root}v1/detections/{detection.id}/crop"


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Alternative(_Body):
    text: str
    score: float


class PlateItem(_Body):
    id: int
    box: Box = Field(description="x, y, width and height, in pixels of the upright image.")
    corners: Corners = Field(description="Clockwise from the top left of the plate's face.")
    score: float
    text: str | None = Field(description="From the plate's left. Null if it was not read.")
    text_score: float | None
    plate_class: str | None = Field(alias="class", description="What the letter implies.")
    alternatives: list[Alternative] = Field(description="Runner-up readings.")
    crop_url: str


class _Stored(_Body):
    path: str
    page: int = Field(description="From 0.")
    camera: str | None
    captured_at: datetime | None = Field(description="Null if unknown.")
    monochrome: bool | None
    result_id: int
    run: int
    processed_at: datetime
    latest: bool = Field(description="False once a later result has replaced this one.")


class DetectionItem(_Stored, PlateItem):
    image_id: int


class ImageItem(_Stored):
    id: int = Field(description="The same for every result of this image.")
    pages: int
    status: Literal["ok", "failed"]
    cause: str | None
    error: str | None
    width: int | None
    height: int | None
    plates: list[PlateItem]
    timings_ms: dict[str, float]
    annotated_url: str | None


class ImageHistory(ImageItem):
    history: list[ImageItem] = Field(description="The image's other results, newest first.")


class _Page(_Body):
    next: str | None = Field(description="The URL of the next page. Null on the last.")


class DetectionPage(_Page):
    items: list[DetectionItem]


class ImagePage(_Page):
    items: list[ImageItem]


class RunPage(_Page):
    items: list[RunStatus]


class Timings(_Body):
    items: list[TimingGroup]


class Counts(_Body):
    items: list[Count]


class Health(_Body):
    status: Literal["ok"]


class Problem(_Body):
    error: str
    parameter: str | None = Field(None, description="The parameter that is at fault.")
    source: str | None = Field(
        None, description="Why there is no picture: removed, changed, unavailable or undecodable."
    )
