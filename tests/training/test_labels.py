import json

import pytest
from PIL import Image

from platebank.core.errors import UsageError
from platebank.training.labels import load_labels

BOX = (20, 10, 100, 30)
YOLO = "0.35 0.25 0.5 0.3"


def write(root, files):
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            Image.new("RGB", (200, 100)).save(path)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def coco(name="a.jpg", image_id=1, bbox=BOX, **more):
    return json.dumps(
        {
            "images": [{"id": 1, "file_name": name}],
            "categories": [{"id": 1, "name": "car"}, {"id": 2, "name": "License_Plate"}],
            "annotations": [
                {"image_id": 1, "category_id": 1, "bbox": [0, 0, 200, 100]},
                {"image_id": image_id, "category_id": 2, "bbox": bbox, **more},
            ],
        }
    )


def voc(more=""):
    return f"""<annotation><filename>renamed.png</filename><object><name>licence</name>{more}
      <bndbox><xmin>20.0</xmin><xmax> 120 </xmax><ymin>10</ymin><ymax>40</ymax></bndbox>
    </object></annotation>"""


LAYOUTS = {
    "coco beside its images": {"a.jpg": None, "labels.json": coco(), "other.json": "[]"},
    "coco with a BOM": {"a.jpg": None, "labels.json": coco().encode("utf-8-sig")},
    "coco in UTF-16": {"a.jpg": None, "labels.json": coco().encode("utf-16")},
    "coco with numbers as text": {
        "a.jpg": None,
        "x.json": coco(image_id="1", bbox=[*map(str, BOX)]),
    },
    "coco from Windows": {"images/a.jpg": None, "result.json": coco(r"C:\Users\x\a.jpg")},
    "coco splits": {
        "val2017/a.jpg": None,
        "train2017/a.jpg": None,
        "annotations/instances_val2017.json": coco(),
    },
    "voc beside its images": {"a.JPG": None, "a.xml": voc(), "._a.xml": b"\0\5"},
    "voc devkit": {"JPEGImages/a.jpg": None, "Annotations/a.xml": voc(), "ImageSets/val.txt": "a"},
    "yolo beside its images": {"a.png": None, "a.txt": f"0 {YOLO}", "README.txt": "Hello"},
    "yolo from Notepad": {"a.png": None, "a.txt": f"\ufeff0\t{YOLO} \r\n\r\n"},
    "yolo with a confidence": {"a.png": None, "a.txt": f"0.0 {YOLO} 0.93"},
    "yolo polygon": {"a.png": None, "a.txt": "0 0.1 0.1 0.6 0.15 0.6 0.4 0.1 0.35"},
    "yolo with classes.txt": {
        "a.png": None,
        "a.txt": f"0 .5 .5 1 1\n1 {YOLO}",
        "classes.txt": "car\r\nپلاک\r\n",
    },
    "ultralytics": {
        "images/val/a.jpg": None,
        "labels/val/a.txt": f"1 .5 .5 1 1\n0 {YOLO}",
        "data.yaml": "names:\n  0: plate\n  1: car",
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts_give_the_same_label(layout, tmp_path):
    (image,) = load_labels(write(tmp_path, LAYOUTS[layout]))
    assert image.path == tmp_path / next(iter(LAYOUTS[layout]))
    assert [label.box for label in image.labels] == [pytest.approx(BOX)]


def test_a_coco_file_can_be_named(tmp_path):
    write(tmp_path, LAYOUTS["coco splits"])
    (image,) = load_labels(tmp_path / "annotations/instances_val2017.json")
    assert image.path == tmp_path / "val2017/a.jpg"


def test_texts_and_optional_labels(tmp_path):
    attributes = {"text": "12ب34567", "character_boxes": [[1, 2, 3, 4]]}
    write(tmp_path / "c", {"a.jpg": None, "a.json": coco(attributes=attributes, iscrowd=1)})
    cvat = (
        "<attributes><attribute><name>text</name><value>12ب34567</value></attribute></attributes>"
    )
    write(tmp_path / "v", {"a.jpg": None, "a.xml": voc(f"<difficult>1</difficult>{cvat}")})
    from_coco, from_voc = (load_labels(tmp_path / name)[0].labels[0] for name in "cv")
    assert from_coco.text == from_voc.text == "12ب34567"
    assert from_coco.optional and from_voc.optional
    assert from_coco.character_boxes == ((1, 2, 3, 4),)


def test_yolo_splits_with_the_same_names_and_a_background_image(tmp_path):
    files = {
        "train/images/a.jpg": None,
        "train/labels/a.txt": "",
        "valid/images/a.jpg": None,
        "valid/images/b.jpg": None,
        "valid/labels/a.txt": f"0 {YOLO}",
    }
    assert [len(image.labels) for image in load_labels(write(tmp_path, files))] == [0, 1, 0]


def test_yolo_fractions_are_of_the_upright_image(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (100, 200)).save(tmp_path / "a.jpg", exif=exif)
    (image,) = load_labels(write(tmp_path, {"a.txt": f"0 {YOLO}"}))
    assert image.labels[0].box == pytest.approx(BOX)


def test_unnamed_classes_must_be_chosen(tmp_path):
    write(tmp_path, {"a.png": None, "a.txt": f"0 .5 .5 1 1\n1 {YOLO}"})
    with pytest.raises(UsageError, match=r"0, 1.*--class"):
        load_labels(tmp_path)
    assert [label.box for label in load_labels(tmp_path, "1")[0].labels] == [pytest.approx(BOX)]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("notes.md", "", "no labelled images"),
        ("a.json", "{", r"a\.json has a syntax error: .*line 1"),
        ("a.json", coco("b.jpg"), "'b.jpg', which is not in"),
        ("a.json", coco(image_id=7), "annotation 2: no image has the id 7"),
        ("a.json", coco(bbox=[1, 2, 3]), "annotation 2: .* is not a box"),
        ("a.xml", "<annotation><object/></annotation>", "'xmin' is missing"),
        ("a.txt", "\n0 70 25 100 30", r"a\.txt, line 2: .*fractions"),
        ("a.txt", "0 0,35 0,25 0,5 0,3", r"line 1: .*0,35"),
        ("a.txt", f"0 {YOLO}".encode("utf-16"), "UTF-8"),
    ],
)
def test_bad_labels_are_refused_with_their_place(name, content, message, tmp_path):
    with pytest.raises(UsageError, match=message):
        load_labels(write(tmp_path, {"a.jpg": None, name: content}))
