"""What identifies a detector configuration, without loading the detector."""

import hashlib
import json
from pathlib import Path

from platebank.core.errors import UsageError
from platebank.detector.settings import Settings

#: Raise this whenever the same settings and models would give other results.
VERSION = "1"

SHIPPED_MODELS = Path(__file__).parent / "models"
REGION_CASCADE = "region_cascade.json"
WINDOW_CASCADE = "window_cascade.json"
PROPOSER = "proposer.onnx"
VERIFIER = "verifier.onnx"
READER = "reader.onnx"

_MODELS = {"auto": [REGION_CASCADE, PROPOSER, VERIFIER], "haar": [WINDOW_CASCADE], "paper": []}


def model_folder(models: Path | str | None) -> Path:
    return SHIPPED_MODELS if models is None else Path(models)


def fingerprint(settings: Settings, models: Path | str | None = None) -> str:
    """A hash of the detector's version, its settings and the models that they use."""
    digest = hashlib.sha256(json.dumps([VERSION, settings.to_dict()], sort_keys=True).encode())
    for name in _MODELS[settings.method] + [READER] * settings.read:
        path = model_folder(models) / name
        try:
            digest.update(hashlib.sha256(path.read_bytes()).digest())
        except OSError as error:
            raise UsageError(
                f"cannot read the model {path} ({error.strerror}); "
                "--model takes a folder that `platebank train` wrote"
            ) from error
    return digest.hexdigest()
