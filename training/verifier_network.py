"""The proposer's and the verifier's networks, which differ only in size."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from platebank.detector.verifier import PROPOSER_PATCH, VERIFIER_PATCH
from platebank.detector.windows import UNIT_QUAD

#: Corrections are learned in this unit, which keeps them near 1.
_CORNER_UNIT = 0.25


class WindowNetwork(nn.Module):
    """Grey patches (N, 1, H, W) of 0 to 255 in; a logit and (4, 2) corners for each out."""

    usual: Tensor

    def __init__(
        self,
        patch: tuple[int, int],
        layers: Sequence[tuple[int, int]],
        hidden: int,
        usual: tuple[float, float],
    ) -> None:
        """`layers` are channels and strides. `usual` is half the size of a typical plate."""
        super().__init__()
        self.patch = patch
        modules: list[nn.Module] = []
        channels, (width, height) = 1, patch
        for outputs, stride in layers:
            convolution = nn.Conv2d(
                channels, outputs, 4 if channels == 1 else 3, stride, 1, bias=False
            )
            modules += [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
            channels, width, height = outputs, width // stride, height // stride
        # The large epsilon keeps the noise of a flat patch from being stretched into texture.
        self.normalise = nn.InstanceNorm2d(1, eps=16)
        self.features = nn.Sequential(
            *modules, nn.Flatten(), nn.Linear(channels * width * height, hidden), nn.ReLU()
        )
        self.head = nn.Linear(hidden, 9)
        self.register_buffer("usual", torch.tensor(UNIT_QUAD) * torch.tensor(usual))

    def forward(self, patches: Tensor) -> tuple[Tensor, Tensor]:
        features = self.features(self.normalise(patches))
        with torch.autocast("cpu", enabled=False):  # bfloat16 is too coarse for corners.
            answer = self.head(features.float())
        return answer[:, 0], self.usual + _CORNER_UNIT * answer[:, 1:].reshape(-1, 4, 2)

    @torch.no_grad()
    def calibrate(self, slope: float, offset: float) -> None:
        self.head.weight[0] *= slope
        self.head.bias[0] = self.head.bias[0] * slope + offset


class Scoring(nn.Module):
    """A network as it ships: with a probability in place of its logit."""

    def __init__(self, network: WindowNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, patches: Tensor) -> tuple[Tensor, Tensor]:
        logits, corners = self.network(patches)
        return logits.sigmoid(), corners


def new_proposer() -> WindowNetwork:
    layers = (16, 2), (32, 2), (48, 2), (48, 1), (64, 2)
    return WindowNetwork(PROPOSER_PATCH, layers, 128, (0.55, 0.35))


def new_verifier() -> WindowNetwork:
    layers = (16, 2), (32, 2), (32, 1), (64, 2), (80, 1), (96, 2)
    return WindowNetwork(VERIFIER_PATCH, layers, 128, (0.625, 0.45))
