"""One network, its memory of recent examples, and the steps that fit it to them."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from torch.nn import functional

from platebank.detector.arrays import Bytes, Floats, Indices
from platebank.detector.networks import Network, load_network
from platebank.training.torching import Optimiser, export_network, quantise
from platebank.training.verifier_network import Scoring, WindowNetwork

BATCH_SIZE = 128
_MEMORY = 60_000
_RANGE_SAMPLES = 300
_MIRRORED = [1, 0, 3, 2]


class Memory:
    """The latest examples of one class. Those that the network gets wrong are drawn more often."""

    def __init__(self, patch: tuple[int, int]) -> None:
        self.patches = np.zeros((_MEMORY, patch[1], patch[0]), np.uint8)
        self.corners = np.zeros((_MEMORY, 4, 2), np.float32)
        self.errors = np.zeros(_MEMORY)
        self._added = 0

    def add(self, patches: Bytes, corners: Floats | float = 0.0) -> None:
        slots = (self._added + np.arange(len(patches))) % _MEMORY
        self.patches[slots], self.corners[slots], self.errors[slots] = patches, corners, 0.15
        self._added += len(patches)

    def draw(self, rng: np.random.Generator, shape: tuple[int, int], floor: float) -> Indices:
        # The cap stops a few wrong labels from taking over.
        weights = floor + np.minimum(self.errors[: max(self._added, 1)], 0.4)
        return rng.choice(len(weights), shape, p=weights / weights.sum())


class Learner:
    def __init__(self, network: WindowNetwork, steps: int, rng: np.random.Generator) -> None:
        self.network = network
        self.plates, self.background = Memory(network.patch), Memory(network.patch)
        self._optimiser = Optimiser(network, steps)
        self._rng = rng

    def learn(self, steps: int) -> tuple[float, float]:
        """Take `steps` steps. Returns the mean loss on scores and the mean error on corners."""
        half = BATCH_SIZE // 2
        losses = []
        for plates, others in zip(
            self.plates.draw(self._rng, (steps, half), floor=0.15),
            self.background.draw(self._rng, (steps, half), floor=0.03),
            strict=True,
        ):
            patches = np.concatenate([self.plates.patches[plates], self.background.patches[others]])
            inputs, wanted = self._vary(patches, self.plates.corners[plates])
            labels = (torch.arange(BATCH_SIZE) < half).float()
            with self._optimiser.autocast():
                logits, corners = self.network(inputs)
            scoring = functional.binary_cross_entropy_with_logits(logits, labels)
            placing = functional.smooth_l1_loss(corners[:half], wanted, beta=0.02)
            self._optimiser.step(scoring + 4 * placing)
            errors = (logits.detach().sigmoid() - labels).abs().numpy()
            self.plates.errors[plates], self.background.errors[others] = (
                errors[:half],
                errors[half:],
            )
            losses.append((scoring.item(), placing.item()))
        scoring_loss, placing_loss = np.mean(losses, axis=0)
        return float(scoring_loss), float(placing_loss)

    def _vary(self, patches: Bytes, corners: Floats) -> tuple[torch.Tensor, torch.Tensor]:
        """Mirror, bend the tones of and sometimes invert the patches. Plates come first."""
        rng, count = self._rng, len(patches)
        mirror = rng.random(count) < 0.3
        mirror[len(corners) :] |= rng.random(count - len(corners)) < 0.3
        patches[mirror] = patches[mirror, :, ::-1]
        corners[mirror[: len(corners)]] = corners[mirror[: len(corners)]][:, _MIRRORED] * (-1, 1)
        upside_down = (np.arange(count) >= len(corners)) & (rng.random(count) < 0.2)
        patches[upside_down] = patches[upside_down, ::-1]

        levels = patches.astype(np.float32)
        bend = rng.uniform(-0.7, 0.7, (count, 1, 1)).astype(np.float32) / 255
        gain = rng.uniform(0.5, 1.2, count) * np.where(rng.random(count) < 0.08, -1, 1)
        levels *= (1 + bend * (255 - levels)) * gain[:, None, None].astype(np.float32)
        return torch.from_numpy(levels[:, None]), torch.from_numpy(corners)

    def export(self, path: Path) -> None:
        width, height = self.network.patch
        example = torch.zeros(2, 1, height, width)
        export_network(Scoring(self.network), example, ["scores", "corners"], path, any_batch=True)

    def ship(self, path: Path) -> None:
        self.export(path)
        drawn = [
            memory.patches[memory.draw(self._rng, (1, _RANGE_SAMPLES), floor=1)[0]]
            for memory in (self.plates, self.background)
        ]
        quantise(path, "features", np.concatenate(drawn))

    def snapshot(self) -> Network:
        """The network as it stands, run the way that the detector will run it."""
        with TemporaryDirectory() as folder:
            self.export(Path(folder, "snapshot.onnx"))
            return load_network(Path(folder, "snapshot.onnx"), self.network.patch)
