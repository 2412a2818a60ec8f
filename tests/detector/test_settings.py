import dataclasses
import json
import shutil
from pathlib import Path

import pytest

from platebank.core.errors import UsageError
from platebank.detector import Settings
from platebank.detector.identity import SHIPPED_MODELS, VERIFIER, fingerprint
from platebank.detector.settings import METHODS


def load(tmp_path, text, method="auto"):
    (tmp_path / "c.toml").write_bytes(text.encode())
    return Settings.load(method, tmp_path / "c.toml")


@pytest.mark.parametrize("method", METHODS)
def test_settings_survive_json(method):
    settings = Settings.load(method, read=False)
    assert Settings.from_dict(json.loads(json.dumps(settings.to_dict()))) == settings


def test_the_papers_name_without_its_thresholds_is_refused():
    with pytest.raises(UsageError, match=r"Settings\.load"):
        Settings(method="paper")


def test_a_file_overrides_only_what_it_names(tmp_path):
    text = '\ufeff[clustering]\r\nkernel = "cosine"\r\nbandwidths = 1\r\n'
    settings, paper = load(tmp_path, text, "paper"), Settings.load("paper")
    assert settings.clustering == dataclasses.replace(
        paper.clustering, kernel="cosine", bandwidths=(1.0,)
    )
    assert settings.edges == paper.edges


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[clustering]\nbandwith = 0.2", "no setting clustering.bandwith.*bandwidths"),
        ("bandwidths = 0.2", r"belongs under \[clustering\]"),
        ("[clustering]\nkernel = 'box'", "one of uniform"),
        ("[clustering]\nbandwidths = []", "takes a value such as"),
        ("[clustering]\nbandwidths = [0.2, nan]", "must be from"),
        ("[tiling]\ntile_size = '400'", "takes a value such as 400"),
        ("[tiling]\noverlap = 300", "at most half"),
        ("[edges]\nmin_density = 0.5\nmax_density = 0.1", "min_density is above"),
        ("tiling = 3", "a table"),
        ("[tiling", r"c\.toml"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, text, message):
    with pytest.raises(UsageError, match=message):
        load(tmp_path, text)


def test_the_fingerprint_follows_settings_and_the_models_in_use(tmp_path):
    models = shutil.copytree(SHIPPED_MODELS, tmp_path / "models")
    auto, paper = Settings(), Settings.load("paper")
    assert fingerprint(auto, models) == fingerprint(load(tmp_path, "[geometry]\nmax_roll = 60"))
    assert len({fingerprint(s) for s in (auto, paper, Settings(read=False))}) == 3
    (models / VERIFIER).write_bytes(b"retrained")
    assert fingerprint(auto, models) != fingerprint(auto)
    assert fingerprint(paper, models) == fingerprint(paper)
    with pytest.raises(UsageError, match="platebank train"):
        fingerprint(auto, tmp_path)


def test_every_setting_is_documented_with_its_defaults():
    manual = (Path(__file__).parents[2] / "docs/settings.md").read_text()
    auto, paper = Settings().to_dict(), Settings.load("paper").to_dict()
    for section, values in auto.items():
        if not isinstance(values, dict):
            assert f"| `{section}` |" in manual
            continue
        for name, value in values.items():
            row = f"| `{name}` | {json.dumps(value)} | {json.dumps(paper[section][name])} |"
            assert row in manual
