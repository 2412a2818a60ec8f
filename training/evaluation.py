"""Score a detector against labelled images: finding, reading and time."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from platebank.core import numbers
from platebank.core.errors import ImageError, UsageError
from platebank.core.paths import escape
from platebank.core.records import plate_record
from platebank.core.results import STAGES, Box, Plate, Result
from platebank.training.labels import Label, LabelledImage

if TYPE_CHECKING:
    from platebank.detector import Detector

Kind = Literal["found", "missed", "false", "misread", "unread"]


@dataclass(frozen=True, slots=True)
class Match:
    """A label and the plate that answers it. A miss has no plate, and a false box no label."""

    path: Path
    label: Label | None
    plate: Plate | None

    @property
    def expected(self) -> str | None:
        """The label's text in the detector's spelling."""
        if not (self.label and self.label.text):
            return None
        try:
            pattern = numbers.parse(self.label.text)
        except UsageError:  # A foreign plate.
            return self.label.text
        return pattern.text if pattern.is_exact else None

    @property
    def kind(self) -> Kind:
        if self.plate is None:
            return "missed"
        if self.label is None:
            return "false"
        if self.expected in (None, self.plate.text):
            return "found"
        return "misread" if self.plate.text else "unread"


@dataclass(frozen=True)
class Evaluation:
    """Each image beside its result. `match` describes `iou` and `min_width`."""

    results: list[tuple[LabelledImage, Result]]
    iou: float = 0.5
    min_width: float = 0
    #: Whether the detector was asked to read.
    read: bool = True

    @cached_property
    def matches(self) -> list[Match]:
        return [
            each
            for image, result in self.results
            for each in match(image, result.plates, self.iou, self.min_width)
        ]

    @property
    def errors(self) -> list[Match]:
        """Misses, false boxes, wrong texts and abstentions, in that order."""
        kinds = ("missed", "false", "misread", "unread")[: 4 if self.read else 2]
        return [each for kind in kinds for each in self.matches if each.kind == kind]

    def curve(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Recall and precision at each distinct score, from the highest down."""
        boxes = [(m.plate.score, m.label is not None) for m in self.matches if m.plate]
        labels = sum(m.label is not None for m in self.matches)
        if not boxes or not labels:
            return np.empty(0), np.empty(0)
        scores, correct = np.array(sorted(boxes, reverse=True)).T
        # No threshold can part equal scores, so they make one point.
        ends = np.flatnonzero(np.diff(scores, append=-np.inf))
        found = np.cumsum(correct)[ends]
        return found / labels, found / (ends + 1)

    def detection(self) -> dict[str, Any]:
        """A ratio of nothing is None. AP is the area under the curve's upper envelope."""
        kinds = Counter(each.kind for each in self.matches)
        found = kinds["found"] + kinds["misread"] + kinds["unread"]
        labels = found + kinds["missed"]
        recall, precision = self.curve()
        envelope = np.maximum.accumulate(precision[::-1])[::-1]
        return {
            "labels": labels,
            "found": found,
            "missed": kinds["missed"],
            "false": kinds["false"],
            "recall": _ratio(found, labels),
            "precision": _ratio(found, found + kinds["false"]),
            "average_precision": float(np.diff(recall, prepend=0) @ envelope) if labels else None,
        }

    def reading(self) -> dict[str, Any]:
        """Of the labels that have a text. `texts_given` counts every box that was read."""
        kinds = Counter(each.kind for each in self.matches if each.expected)
        return {
            "labels": kinds.total(),
            "exact": kinds["found"],
            "wrong": kinds["misread"],
            "abstained": kinds["unread"],
            "missed": kinds["missed"],
            "exact_rate": _ratio(kinds["found"], kinds.total()),
            "wrong_rate": _ratio(kinds["misread"], kinds["found"] + kinds["misread"]),
            "texts_given": sum(bool(each.plate and each.plate.text) for each in self.matches),
        }

    def time_ms(self) -> dict[str, Any]:
        """Means for an image that did not fail, and the mean cost of reading one plate."""
        results = [result for _, result in self.results if result.error is None]
        sums = {stage: sum(r.timings_ms.get(stage, 0) for r in results) for stage in STAGES}
        plates = sum(len(result.plates) for result in results) if self.read else 0
        return {
            "image": _ratio(sum(sums.values()), len(results)),
            "stages": {stage: total / len(results) for stage, total in sums.items() if total},
            "read_per_plate": _ratio(sums["read"], plates),
        }

    def warnings(self) -> Iterator[str]:
        """What makes an image's labels count as missed through no fault of the detector."""
        for image, result in self.results:
            if result.error:
                yield f"{escape(image.path)}: {result.error}"
            elif image.size and image.size != (result.width, result.height):
                yield (
                    f"{escape(image.path)} is {result.width}×{result.height} when upright, "
                    f"but was labelled at {image.size[0]}×{image.size[1]}"
                )

    def report(self) -> dict[str, Any]:
        """Everything above, ready for JSON."""
        return {
            "images": len(self.results),
            "failed": sum(result.error is not None for _, result in self.results),
            "iou": self.iou,
            "min_width": self.min_width,
            "detection": self.detection(),
            "reading": self.reading() if self.read else None,
            "time_ms": self.time_ms(),
            "warnings": list(self.warnings()),
            "errors": [
                {
                    "path": escape(error.path),
                    "kind": error.kind,
                    "label": error.label and {"box": error.label.box, "text": error.expected},
                    "plate": error.plate and plate_record(error.plate),
                }
                for error in self.errors
            ],
        }


def evaluate(
    detector: "Detector", images: Iterable[LabelledImage], iou: float = 0.5, min_width: float = 0
) -> Evaluation:
    """Run `detector` on each image's first page, on one core."""
    if not 0 < iou <= 1:
        raise UsageError(f"the IoU must be above 0 and at most 1, not {iou}")
    detector.warm_up()
    results = []
    for image in images:
        try:
            results.append((image, detector.detect(image.path)))
        except ImageError as error:
            results.append((image, Result.failure(error)))
    return Evaluation(results, iou, min_width, detector.settings.read)


def match(
    image: LabelledImage, plates: Iterable[Plate], iou: float = 0.5, min_width: float = 0
) -> Iterator[Match]:
    """From the highest score down, each plate takes the free label that it overlaps most.

    Labels that are optional or narrower than `min_width` go uncounted, with the plates on them.
    """
    ignored = [label for label in image.labels if label.optional or label.box[2] < min_width]
    free = [label for label in image.labels if label not in ignored]
    for plate in sorted(plates, key=lambda plate: -plate.score):
        overlaps = [overlap(plate.box, label.box) for label in free]
        if overlaps and max(overlaps) >= iou:
            yield Match(image.path, free.pop(overlaps.index(max(overlaps))), plate)
        elif not any(overlap(plate.box, label.box) >= iou for label in ignored):
            yield Match(image.path, None, plate)
    for label in free:
        yield Match(image.path, label, None)


def overlap(a: Box, b: Box) -> float:
    """Intersection over union."""
    width = min(a[0] + a[2], b[0] + b[2]) - max(a[0], b[0])
    height = min(a[1] + a[3], b[1] + b[3]) - max(a[1], b[1])
    if width <= 0 or height <= 0:
        return 0.0
    return width * height / (a[2] * a[3] + b[2] * b[3] - width * height)


def _ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None
