"""Every detector setting. The three methods are presets of the same stages."""

import dataclasses
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from platebank.core.errors import UsageError

METHODS = ("auto", "paper", "haar")
KERNELS = ("uniform", "triangle", "epanechnikov", "quartic", "triweight", "gaussian", "cosine")


def _within(default: Any, low: float, high: float) -> Any:
    return field(default=default, metadata={"range": (low, high)})


def _one_of(default: str, choices: tuple[str, ...]) -> Any:
    return field(default=default, metadata={"choices": choices})


@dataclass(frozen=True)
class Tiling:
    """Which halvings of the image are clustered, and how each is cut. Sizes are level pixels."""

    halve_above: int = _within(200_000, 0, 10**9)
    max_level_pixels: int = _within(1_300_000, 10_000, 10**9)
    coarsest: int = _within(64, 32, 4096)
    grey_levels: int = _within(3, 0, 32)
    tile_size: int = _within(400, 64, 4096)
    overlap: int = _within(32, 0, 2048)


@dataclass(frozen=True)
class Clustering:
    kernel: str = _one_of("gaussian", KERNELS)
    bandwidths: tuple[float, ...] = _within((0.125,), 0.02, 2)
    second_bandwidth: float = _within(0.07, 0, 2)
    span: int = _within(800, 0, 100_000)
    contrast: float = _within(0.22, 0, 1)
    sample_spacing: int = _within(26, 1, 64)
    closing: int = _within(7, 1, 255)
    min_area: int = _within(40, 1, 10**7)
    coarse_min_area: int = _within(90, 1, 10**7)


@dataclass(frozen=True)
class Geometry:
    min_aspect: float = _within(1.3, 1, 100)
    max_aspect: float = _within(12.0, 1, 100)
    min_length: float = _within(11.0, 0, 10**4)
    max_area: float = _within(1e6, 1, 1e9)
    min_fill: float = _within(0.45, 0, 1)
    max_roll: float = _within(60.0, 0, 90)


@dataclass(frozen=True)
class Edges:
    spread: float = _within(3.5, 0, 10)
    min_threshold: int = _within(24, 0, 1020)
    max_threshold: int = _within(48, 0, 1020)
    min_density: float = _within(0.15, 0, 100)
    max_density: float = _within(100.0, 0, 100)

    @property
    def limits(self) -> tuple[int, int]:
        return self.min_threshold, self.max_threshold


@dataclass(frozen=True)
class Verifying:
    min_candidates: int = _within(8, 0, 10_000)
    max_candidates: int = _within(192, 1, 10_000)
    min_proposal: float = _within(0.2, 0, 1)
    min_width: float = _within(28.0, 0, 10**5)
    min_score: float = _within(0.5, 0, 1)


@dataclass(frozen=True)
class Settings:
    """All that decides a result, besides the image and the models. See docs/settings.md."""

    method: str = _one_of("auto", METHODS)
    read: bool = True
    max_pixels: int = _within(120_000_000, 1, 178_000_000)
    tiling: Tiling = Tiling()
    clustering: Clustering = Clustering()
    geometry: Geometry = Geometry()
    edges: Edges = Edges()
    verifying: Verifying = Verifying()

    def __post_init__(self) -> None:
        _check(self, "")
        if self.method == "paper" and self.edges is Settings.edges:
            raise UsageError('the paper has thresholds of its own: use Settings.load("paper")')
        if 0 < self.clustering.second_bandwidth < 0.02:
            raise UsageError("clustering.second_bandwidth must be 0, or from 0.02 to 2")
        if 2 * self.tiling.overlap > self.tiling.tile_size:
            raise UsageError("tiling.overlap can be at most half of tiling.tile_size")

    @classmethod
    def load(
        cls, method: str = "auto", config: Path | str | None = None, read: bool = True
    ) -> "Settings":
        """The preset for `method`, overridden by the TOML file `config`."""
        values: dict[str, Any] = {}
        try:
            if config is not None:
                values = tomllib.loads(Path(config).read_text("utf-8-sig"))
            # Asking for another method, or for no reading, outranks the file.
            if method != "auto":
                values["method"] = method
            if not read:
                values["read"] = False
            return cls.from_dict(values)
        except UnicodeDecodeError as error:
            raise UsageError(f"{config} is not UTF-8 text: save it as UTF-8") from error
        except (OSError, ValueError) as error:
            if config is None:
                raise
            raise UsageError(f"cannot use the settings in {config}: {error}") from error

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> "Settings":
        """The preset for `values["method"]`, overridden by the other values."""
        return _override(_PAPER if values.get("method") == "paper" else cls(), values, "")

    def searches(self) -> tuple["Settings", ...]:
        """The settings of each search of an image. A sure plate ends the searching.

        A dim plate, or one as bright as its car, can vanish into a cluster. Finer clusters in
        full colour, with laxer filters, recover most, but cost too much to spend on every image.
        """
        if self.method == "haar" or not self.clustering.second_bandwidth:
            return (self,)
        bandwidths = (self.clustering.second_bandwidth,)
        closing = min(self.clustering.closing + 4, 255)  # Finer clusters break characters up more.
        candidates = min(4 * self.verifying.min_candidates, self.verifying.max_candidates)
        return self, replace(
            self,
            tiling=replace(self.tiling, grey_levels=0),
            clustering=replace(self.clustering, bandwidths=bandwidths, closing=closing),
            edges=replace(self.edges, min_density=self.edges.min_density / 5),
            verifying=replace(self.verifying, min_candidates=candidates),
        )

    def to_dict(self) -> dict[str, Any]:
        values = dataclasses.asdict(self)
        values["clustering"]["bandwidths"] = list(self.clustering.bandwidths)
        return values


Section = TypeVar("Section", bound=Any)


def _override(section: Section, values: Mapping[str, Any], prefix: str) -> Section:
    known = vars(section)
    changes = {}
    for name, value in values.items():
        if name not in known:
            for table, inner in known.items():
                if dataclasses.is_dataclass(inner) and name in vars(inner):
                    raise UsageError(f"{name} belongs under [{table}]")
            raise UsageError(f"there is no setting {prefix}{name}; there are {', '.join(known)}")
        changes[name] = _like(known[name], value, prefix + name)
    return replace(section, **changes)


def _like(current: Any, value: Any, name: str) -> Any:
    """`value` in the type of `current`, so that equal settings have equal fingerprints."""
    if dataclasses.is_dataclass(current):
        if not isinstance(value, Mapping):
            raise UsageError(f"{name} is a table of settings: write [{name}] above them")
        return _override(current, value, f"{name}.")
    if isinstance(current, tuple):
        items = value if isinstance(value, list | tuple) and value else [value]
        return tuple(_like(current[0], item, name) for item in items)
    if type(current) is float and type(value) is int:
        return float(value)
    if type(value) is not type(current):
        raise UsageError(f"{name} takes a value such as {current!r}, not {value!r}")
    return value


def _check(section: Any, prefix: str) -> None:
    for setting in dataclasses.fields(section):
        name, value = prefix + setting.name, getattr(section, setting.name)
        if dataclasses.is_dataclass(value):
            _check(value, f"{name}.")
        elif choices := setting.metadata.get("choices"):
            if value not in choices:
                raise UsageError(f"{name} is one of {', '.join(choices)}, not {value!r}")
        elif "range" in setting.metadata:
            if setting.name.startswith("min_") and value > getattr(
                section, f"max{setting.name[3:]}", value
            ):
                raise UsageError(f"{name} is above its maximum")
            low, high = setting.metadata["range"]
            for item in value if isinstance(value, tuple) else [value]:
                if not low <= item <= high:
                    raise UsageError(f"{name} must be from {low} to {high}, not {item}")


_PAPER = Settings(
    method="paper",
    tiling=Tiling(
        halve_above=10**9,
        coarsest=800,
        grey_levels=0,
        tile_size=800,
        overlap=200,
        max_level_pixels=1_100_000,
    ),
    clustering=Clustering(
        bandwidths=(0.2,),
        second_bandwidth=0.0,
        span=0,
        contrast=0.0,
        sample_spacing=8,
        closing=9,
        min_area=1000,
        coarse_min_area=1000,
    ),
    geometry=Geometry(
        min_aspect=2.3,
        max_aspect=6.5,
        min_length=0.0,
        max_area=60_000.0,
        min_fill=0.7,
        max_roll=50.0,
    ),
    edges=Edges(spread=0.5, min_threshold=0, max_threshold=1020, min_density=0.2, max_density=0.4),
)
