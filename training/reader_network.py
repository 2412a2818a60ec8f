"""The reader's network, its loss, and its export."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from platebank.core.numbers import ALPHABETS, LENGTH
from platebank.detector.reading import SYMBOLS, VIEW_FACE, VIEW_SIZE
from platebank.training.reader_views import NO_SYMBOL
from platebank.training.rendering import CELLS
from platebank.training.torching import export_network

_STRIDE = 4
_FEATURES, _CONTEXT = 128, 48
_CORNER_UNIT = 8.0  # Pixels of the view, so that corrections are near 1.


def _layer(
    inputs: int,
    outputs: int,
    kernel: tuple[int, int] = (3, 3),
    stride: tuple[int, int] = (1, 1),
    padding: tuple[int, int] = (1, 1),
    dilation: int = 1,
) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, (1, dilation), bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class ReaderNetwork(nn.Module):
    """Convolutions reduce the view to a row of columns, and each position attends to its own.

    Only the attention sees the whole row. A symbol is classified from its own neighbourhood, by
    weights that all positions share, so the network cannot guess a digit from the others.
    """

    forbidden: Tensor
    face: Tensor
    columns_x: Tensor
    usual_x: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.columns = nn.Sequential(
            _layer(1, 16, (4, 4), (2, 2)),
            _layer(16, 48, stride=(2, 2)),
            _layer(48, 48),
            _layer(48, 64, stride=(2, 1)),
            _layer(64, 64),
            _layer(64, _FEATURES, (5, 1), padding=(0, 0)),
        )
        self.narrow = _layer(_FEATURES, _CONTEXT, (1, 1), padding=(0, 0))
        self.context = nn.ModuleList(
            _layer(_CONTEXT, _CONTEXT, (1, 3), padding=(0, reach), dilation=reach)
            for reach in (2, 4, 8)
        )
        self.attention = nn.Conv2d(_CONTEXT, LENGTH, 1)
        self.classify = nn.Sequential(
            nn.Linear(_FEATURES, _FEATURES), nn.ReLU(), nn.Linear(_FEATURES, len(SYMBOLS))
        )
        self.judge = nn.Sequential(
            nn.Linear((LENGTH + 1) * _CONTEXT + LENGTH, 128), nn.ReLU(), nn.Linear(128, 9)
        )
        forbidden = [[symbol not in alphabet for symbol in SYMBOLS] for alphabet in ALPHABETS]
        self.register_buffer("forbidden", torch.tensor(forbidden) * -1e4)
        self.register_buffer("face", torch.tensor(VIEW_FACE))
        self.register_buffer("columns_x", torch.arange(0.5, VIEW_SIZE[0], _STRIDE))
        left, right = VIEW_FACE[:2, 0]
        self.register_buffer("usual_x", torch.tensor(left + CELLS.mean(1) * (right - left)).float())

    def forward(self, views: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Symbol logits, the logit of a standard plate, the face's corners, log attention."""
        middle = views[:, :, 10:30, 16:144]
        mean = middle.mean((2, 3), keepdim=True)
        contrast = (middle - mean).abs().mean((2, 3), keepdim=True) + 2
        columns = self.columns(((views - mean) / contrast).clamp(-4, 4))

        context = self.narrow(columns)
        for layer in self.context:
            context = context + layer(context)
        log_attention = self.attention(context).flatten(2).float().log_softmax(2)
        attention = log_attention.exp()
        columns, context = (x.flatten(2).transpose(1, 2) for x in (columns, context))

        logits = self.classify(attention @ columns).float() + self.forbidden
        drift = ((attention * self.columns_x).sum(2) - self.usual_x) / _CORNER_UNIT
        summary = torch.cat([(attention @ context).flatten(1), context.mean(1), drift], 1)
        verdict = self.judge(summary).float()
        corners = self.face + _CORNER_UNIT * verdict[:, 1:].reshape(-1, 4, 2)
        return logits, verdict[:, 0], corners, log_attention

    def loss(self, views: Tensor, symbols: Tensor, standard: Tensor, landmarks: Tensor) -> Tensor:
        logits, standard_logit, corners, log_attention = self(views)
        reading = functional.cross_entropy(
            logits.flatten(0, 1), symbols.long().flatten(), ignore_index=NO_SYMBOL
        )
        judging = functional.binary_cross_entropy_with_logits(standard_logit, standard)
        iranian, whole = ~landmarks[:, 0, 0].isnan(), standard > 0
        placing = functional.smooth_l1_loss(corners[iranian], landmarks[iranian, :4])
        # Showing each position roughly where to look saves most of the early training.
        distances = self.columns_x - landmarks[whole, 4:, :1]
        wanted = (-0.5 * (distances / 3) ** 2).softmax(2)
        looking = -(wanted * log_attention[whole]).sum(2).mean()
        total: Tensor = reading + 0.3 * judging + 0.04 * placing + 0.1 * looking
        return total


class _Probabilities(nn.Module):
    def __init__(self, network: ReaderNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, view: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        logits, standard, corners, _ = self.network(view)
        return logits.softmax(2), standard.sigmoid(), corners


def export(network: ReaderNetwork, path: Path) -> None:
    view = torch.zeros(1, 1, VIEW_SIZE[1], VIEW_SIZE[0])
    export_network(_Probabilities(network), view, ("probabilities", "standard", "corners"), path)
