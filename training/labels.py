"""Read labelled folders: COCO, YOLO or Pascal VOC, in the layouts that labelling tools write."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Any
from xml.etree import ElementTree

import yaml

from platebank.core.errors import ImageError, UsageError
from platebank.core.paths import is_image_name
from platebank.core.results import Box

_PLATE_CLASS = re.compile(r"plate|licen[cs]e|pe?lak|پلاک|^lp$", re.IGNORECASE)
_CLASS_LISTS = ("classes.txt", "obj.names", "classes.names", "_darknet.labels")


@dataclass(frozen=True, slots=True)
class Label:
    """One labelled object. Boxes are x, y, width, height in pixels of the upright image."""

    box: Box
    text: str | None = None
    character_boxes: tuple[Box, ...] = ()
    category: str = "plate"
    #: COCO's `iscrowd` or VOC's `difficult`: finding it and missing it both go uncounted.
    optional: bool = False


@dataclass(frozen=True, slots=True)
class LabelledImage:
    path: Path
    labels: tuple[Label, ...]
    #: The width and height that the label file states, if it does.
    size: tuple[int, int] | None = None


def load_labels(folder: Path, category: str | None = None) -> list[LabelledImage]:
    """Every labelled image below `folder`, or in one COCO file, with its plates alone.

    `category` names the class of the plates. It is needed only when there are several
    classes and none is called something like "plate".
    """
    if folder.is_file():
        images = _read_coco(folder, _Pictures(folder.absolute().parent.parent))
    elif folder.is_dir():
        images = _read_folder(folder)
    else:
        raise UsageError(f"{folder} does not exist")
    if not images:
        raise UsageError(
            f"no labelled images in {folder}: expected images with a COCO .json file, "
            "or with one YOLO .txt or VOC .xml file each"
        )
    wanted = _plate_categories({x.category for image in images for x in image.labels}, category)
    return [
        replace(image, labels=tuple(x for x in image.labels if x.category in wanted))
        for image in images
    ]


def _read_folder(folder: Path) -> list[LabelledImage]:
    pictures = _Pictures(folder)
    coco = [image for file in _files(folder, ".json") for image in _read_coco(file, pictures)]
    if coco:
        # Exports often keep a file of everything beside the files of its splits.
        return list({image.path: image for image in coco}.values())
    voc = [image for file in _files(folder, ".xml") for image in _read_voc(file, pictures)]
    return voc or _read_yolo(folder, pictures)


def _plate_categories(present: set[str], chosen: str | None) -> set[str]:
    if chosen is None and len(present) <= 1:
        return present
    found = set(filter(_PLATE_CLASS.search, present)) if chosen is None else present & {chosen}
    if not found:
        raise UsageError(
            f"the labels' classes are {', '.join(sorted(present))}: "
            "name the plates' class with --class"
        )
    return found


def _files(folder: Path, suffix: str = "") -> list[Path]:
    return sorted(
        path
        for path in folder.rglob("*")
        if path.name.lower().endswith(suffix)
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


class _Pictures:
    """Finds the image that a label file means, wherever the exporting tool put it."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._by_stem: dict[str, list[Path]] | None = None

    def all(self) -> list[Path]:
        return [path for path in _files(self._root) if is_image_name(path.name)]

    def find(self, stem: str, label_file: Path, written: str = "") -> Path | None:
        """Among images of this stem, the one whose folders are most like the label's."""
        if self._by_stem is None:
            self._by_stem = defaultdict(list)
            for path in self.all():
                self._by_stem[path.stem].append(path)
        hints = {*label_file.absolute().parts, *PurePosixPath(written).parts}
        hints.add(label_file.stem.removeprefix("instances_"))
        ranked = sorted(
            ((-len(hints & {*path.absolute().parts}), len(path.parts)), path)
            for path in self._by_stem.get(stem, ())
        )
        if len(ranked) > 1 and ranked[0][0] == ranked[1][0]:
            raise UsageError(f"{label_file} could mean {ranked[0][1]} or {ranked[1][1]}")
        return ranked[0][1] if ranked else None

    def named(self, name: str, label_file: Path) -> Path:
        name = name.strip().replace("\\", "/")
        if (beside := label_file.parent / name).is_file():
            return beside
        if found := self.find(PurePosixPath(name).stem, label_file, name):
            return found
        raise UsageError(f"{label_file} labels the image {name!r}, which is not in {self._root}")


@contextmanager
def _reading(place: object) -> Iterator[None]:
    """Name the place in any complaint about its content."""
    try:
        yield
    except UsageError:
        raise
    except KeyError as error:
        raise UsageError(f"{place}: {error} is missing") from error
    except (json.JSONDecodeError, ElementTree.ParseError, yaml.YAMLError) as error:
        raise UsageError(f"{place} has a syntax error: {error}") from error
    except UnicodeError as error:
        raise UsageError(f"{place}: not UTF-8 text; save it as UTF-8") from error
    except (OSError, ValueError, TypeError, AttributeError, ImageError) as error:
        raise UsageError(f"{place}: {error}") from error


def _box(values: Iterable[Any]) -> Box:
    box = [float(value) for value in values]
    if len(box) != 4 or not all(map(math.isfinite, box)) or min(box[2:]) < 0:
        raise ValueError(f"{box} is not a box of x, y, width and height")
    return box[0], box[1], box[2], box[3]


def _size(width: Any, height: Any) -> tuple[int, int] | None:
    size = round(float(width or 0)), round(float(height or 0))
    return size if all(size) else None


def _bound(xs: list[float], ys: list[float]) -> Box:
    return _box((min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))


def _read_coco(file: Path, pictures: _Pictures) -> list[LabelledImage]:
    with _reading(file):
        data = json.loads(file.read_bytes())
        if not (isinstance(data, dict) and isinstance(data.get("images"), list)):
            return []
        names = {str(each["id"]): str(each["name"]) for each in data.get("categories") or ()}
        labels: dict[str, list[Label]] = {str(image["id"]): [] for image in data["images"]}
        if len(labels) < len(data["images"]):
            raise ValueError("two images have the same id")
        for number, entry in enumerate(data["annotations"], 1):
            with _reading(f"{file}, annotation {number}"):
                image_id = str(entry["image_id"])
                if image_id not in labels:
                    raise ValueError(f"no image has the id {image_id}")
                labels[image_id].append(_coco_label(entry, names))
        return [
            LabelledImage(
                pictures.named(image["file_name"], file),
                tuple(labels[str(image["id"])]),
                _size(image.get("width"), image.get("height")),
            )
            for image in data["images"]
        ]


def _coco_label(entry: dict[str, Any], names: dict[str, str]) -> Label:
    attributes = entry.get("attributes") or {}
    text = attributes.get("text") or entry.get("text")
    category = str(entry.get("category_id", "plate"))
    return Label(
        box=_box(entry["bbox"]),
        text=str(text) if text else None,
        character_boxes=tuple(map(_box, attributes.get("character_boxes") or ())),
        category=names.get(category, category),
        optional=bool(int(entry.get("iscrowd") or 0)),
    )


def _read_voc(file: Path, pictures: _Pictures) -> list[LabelledImage]:
    with _reading(file):
        root = ElementTree.parse(file).getroot()
        if root.tag != "annotation":
            return []
        # <filename> goes stale when files are renamed, so the label file's own name comes first.
        path = pictures.find(file.stem, file) or pictures.named(
            root.findtext("filename") or file.stem, file
        )
        size = _size(root.findtext("size/width"), root.findtext("size/height"))
        return [LabelledImage(path, tuple(map(_voc_label, root.iterfind("object"))), size)]


def _voc_label(element: ElementTree.Element) -> Label:
    sides = {side.tag: side.text or "" for side in element.iterfind("bndbox/*")}
    left, right, top, bottom = (float(sides[tag]) for tag in ("xmin", "xmax", "ymin", "ymax"))
    return Label(
        box=_bound([left, right], [top, bottom]),
        text=element.findtext("attributes/attribute[name='text']/value") or None,
        category=element.findtext("name", "plate").strip(),
        optional=element.findtext("difficult", "").strip().lower() in ("1", "true"),
    )


def _read_yolo(folder: Path, pictures: _Pictures) -> list[LabelledImage]:
    files = {
        path: file for file in _files(folder, ".txt") if (path := pictures.find(file.stem, file))
    }
    if not files:
        return []
    names = _yolo_class_names(folder)
    # By YOLO's convention, an image without a label file shows nothing.
    return [
        LabelledImage(path, _yolo_labels(files[path], path, names) if path in files else ())
        for path in pictures.all()
    ]


def _yolo_class_names(folder: Path) -> dict[int, str]:
    # A split such as `valid/` has its class list one folder up.
    for file in (*_files(folder), *sorted(folder.absolute().parent.glob("data.y*ml"))):
        with _reading(file):
            if file.name in _CLASS_LISTS:
                return dict(enumerate(map(str.strip, file.read_text("utf-8-sig").splitlines())))
            if file.suffix in (".yaml", ".yml"):
                data = yaml.safe_load(file.read_bytes())
                if isinstance(data, dict) and (names := data.get("names")):
                    pairs = names.items() if isinstance(names, dict) else enumerate(names)
                    return {int(number): str(name) for number, name in pairs}
    return {}


def _yolo_labels(file: Path, image: Path, names: dict[int, str]) -> tuple[Label, ...]:
    from platebank.detector.decoding import upright_size

    with _reading(image):
        width, height = upright_size(image)
    with _reading(file):
        lines = file.read_text("utf-8-sig").splitlines()
    labels = []
    for number, line in enumerate(lines, 1):
        if fields := line.partition("#")[0].split():
            with _reading(f"{file}, line {number}"):
                kind, *values = map(float, fields)
                x, y, w, h = _yolo_box(values)
                box = x * width, y * height, w * width, h * height
                labels.append(Label(box, category=names.get(int(kind), str(int(kind)))))
    return tuple(labels)


def _yolo_box(values: list[float]) -> Box:
    """From a centre and size with an optional confidence, or from a polygon's corners."""
    if any(abs(value) > 1.5 for value in values):
        raise ValueError("YOLO coordinates are fractions of the image, from 0 to 1")
    if len(values) in (4, 5):
        x, y, w, h = values[:4]
        return _box((x - w / 2, y - h / 2, w, h))
    if len(values) >= 6 and len(values) % 2 == 0:
        return _bound(values[::2], values[1::2])
    raise ValueError("expected `class x y width height`, separated by spaces")
