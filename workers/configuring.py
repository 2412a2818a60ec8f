"""A run's configuration, from the producer's objects to the database and back to a worker's."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from platebank import detector
from platebank.core.errors import PlatebankError
from platebank.detector import Settings, identity
from platebank.sources.provenance import Provenance
from platebank.store import runs
from platebank.store.database import Database

if TYPE_CHECKING:
    from platebank.detector.pipeline import Detector


class RefusalError(PlatebankError):
    """This process cannot give the results that the run asks for."""


@dataclass(frozen=True)
class Setup:
    """What a worker needs for the batches of one run."""

    configuration_id: int
    redo_failed: bool
    detector: "Detector"
    provenance: Provenance


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def describe(settings: Settings, provenance: Provenance, models: Path | None) -> runs.Configuration:
    detector_fingerprint = identity.fingerprint(settings, models)
    return runs.Configuration(
        fingerprint=digest([detector_fingerprint, provenance.stated()]),
        detector_fingerprint=detector_fingerprint,
        detector_version=identity.VERSION,
        settings=json.dumps(settings.to_dict()),
        provenance=json.dumps(provenance.to_dict()),
    )


def restore(configuration: runs.Configuration) -> tuple[Settings, Provenance]:
    settings, provenance = map(json.loads, (configuration.settings, configuration.provenance))
    return Settings.from_dict(settings), Provenance.from_dict(provenance)


def queue_name(database: Database, models: Path | None) -> str:
    """One queue for each database and build, so a worker is offered only what it can do."""
    with database.read() as connection:
        bank = runs.bank_name(connection)
    return f"platebank.{bank}.{identity.fingerprint(Settings(), models)[:12]}"


def set_up(
    kind: str, configuration_id: int, configuration: runs.Configuration, models: Path | None
) -> Setup:
    """Build and warm the detector for what `runs.describe` returned."""
    try:
        settings, provenance = restore(configuration)
        if identity.fingerprint(settings, models) != configuration.detector_fingerprint:
            raise PlatebankError("it was started with other models or another detector version")
        built = detector.Detector(settings, models)
        built.warm_up()
    except PlatebankError as error:
        raise RefusalError(f"refusing a run: {error}") from error
    return Setup(configuration_id, kind == "retry", built, provenance)
