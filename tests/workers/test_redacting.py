import shutil
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base
from typer.testing import CliRunner

from platebank.cli.main import app
from platebank.core.errors import UsageError
from platebank.detector import Detector
from platebank.workers.redacting import UNWRITTEN, redact_paths

DAY = Path(__file__).parents[2] / "examples/day.jpg"
DAY_PLATE = 358, 356, 129, 30


@pytest.fixture(scope="module")
def detector():
    return Detector()


@pytest.fixture
def bank(tmp_path):
    (tmp_path / "bank/sub").mkdir(parents=True)
    shutil.copy(DAY, tmp_path / "bank/sub/day.jpg")
    return tmp_path / "bank"


def files(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_the_plate_goes_with_all_metadata_and_the_rest_stays(bank, tmp_path, detector):
    exif = Image.Exif()
    exif[Base.Orientation] = 6
    exif.get_ifd(IFD.GPSInfo)[GPS.GPSAreaInformation] = b"secret place"
    sideways = Image.open(DAY).transpose(Image.Transpose.ROTATE_90)
    original = bank / "sub/day.jpg"
    sideways.save(original, quality=95, exif=exif, comment="secret", xmp=b"secret")
    with original.open("ab") as file:  # A preview after the end, as phones add.
        file.write(DAY.read_bytes())
    before = files(bank)

    (page,) = redact_paths(bank, tmp_path / "out", jobs=1)

    assert page.copy == tmp_path / "out/sub/day.jpg"
    assert files(bank) == before
    data, copy = page.copy.read_bytes(), Image.open(page.copy)
    assert b"secret" not in data
    assert data.count(b"\xff\xd8\xff") == 1
    assert not copy.getexif()
    pixels, upright = np.asarray(copy, dtype=int), np.asarray(Image.open(DAY), dtype=int)
    x, y, width, height = DAY_PLATE
    assert pixels[y : y + height, x - width // 10 : x + width].max() < 24
    assert np.percentile(np.abs(pixels - upright), 80) < 6
    assert not [found for found in detector.detect(page.copy).plates if found.text]


def test_a_small_plate_in_a_large_photo_is_filled(tmp_path):
    photo = Image.new("RGB", (4000, 3000), "grey")
    photo.paste(Image.open(DAY).resize((440, 330), Image.Resampling.LANCZOS), (1000, 1000))
    photo.save(tmp_path / "large.jpg", quality=92)
    (page,) = redact_paths(tmp_path / "large.jpg", tmp_path / "out", jobs=1)
    x, y, width, height = (round(value * 0.55) for value in DAY_PLATE)
    assert np.asarray(Image.open(page.copy))[1000 + y :, 1000 + x :][:height, :width].max() < 24


def test_no_file_is_ever_replaced(bank, detector):
    before = files(bank)
    for folder in (bank, bank.parent):
        with pytest.raises(UsageError, match="originals"):
            list(redact_paths(bank, folder, detector))
    (page,) = redact_paths(bank / "sub/day.jpg", bank / "sub", detector, jobs=1)
    assert page.cause == UNWRITTEN
    assert files(bank) == before


def test_pages_and_archive_members_stay_inside_the_folder(tmp_path, detector):
    day = Image.open(DAY)
    day.save(tmp_path / "two.tif", save_all=True, append_images=[day])
    day.save(tmp_path / "one.gif")
    with zipfile.ZipFile(tmp_path / "old.zip", "w") as archive:
        archive.writestr("../../up.jpg", DAY.read_bytes())
    sources = [tmp_path / name for name in ("two.tif", "one.gif", "old.zip")]
    list(redact_paths(sources, tmp_path / "out", detector, jobs=1))
    copies = {"two.p0.tif", "two.p1.tif", "one.gif.jpg", "old.zip/up.jpg"}
    assert files(tmp_path / "out").keys() == copies


def test_the_command_copies_no_bad_file_and_not_its_own_copies(bank):
    (bank / "cut.jpg").write_bytes(DAY.read_bytes()[:9000])
    arguments = ["redact", str(bank), "-o", str(bank / "out"), "--jobs", "1"]
    first, second = CliRunner().invoke(app, arguments), CliRunner().invoke(app, arguments)
    assert first.exit_code == 0
    assert " filled in 1 image; 1 not copied." in first.stderr
    assert second.exit_code == 3
    assert "already there" in second.stderr
    assert list(files(bank / "out")) == ["sub/day.jpg"]
