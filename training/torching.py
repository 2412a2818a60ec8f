"""What every network's training shares: the optimiser, the export to ONNX and its rounding."""

import logging
import warnings
from collections.abc import Sequence
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from platebank.detector.arrays import Bytes, Floats

_LEARNING_RATE = 3e-3


class Optimiser:
    """AdamW for `steps` steps: a short warm-up, a plateau, and a long cooling to zero."""

    def __init__(self, network: nn.Module, steps: int) -> None:
        network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._parameters = list(network.parameters())
        self._adam = torch.optim.AdamW(self._parameters, weight_decay=0.05, fused=True)
        self._steps, self._taken = steps, 0

    def autocast(self) -> torch.autocast:
        # Without the processor's own bfloat16, it is emulated, and slower than float32.
        return torch.autocast("cpu", torch.bfloat16, torch.cpu._is_avx512_bf16_supported())

    def step(self, loss: Tensor) -> None:
        self._taken += 1
        warm_up = self._taken / (0.02 * self._steps)
        cool_down = (self._steps + 1 - self._taken) / (0.7 * self._steps)
        self._adam.param_groups[0]["lr"] = _LEARNING_RATE * min(warm_up, 1, cool_down)
        self._adam.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self._parameters, 2.0)
        self._adam.step()


def export_network(
    network: nn.Module, example: Tensor, outputs: Sequence[str], path: Path, any_batch: bool = False
) -> None:
    with warnings.catch_warnings(action="ignore"):  # The newer exporter needs another package.
        torch.onnx.export(
            network.eval(),
            (example,),
            path,
            input_names=["input"],
            output_names=outputs,
            dynamic_axes={name: {0: "batch"} for name in ("input", *outputs) if any_batch},
            dynamo=False,
        )
    network.train()


def quantise(path: Path, block: str, pictures: Bytes | Floats) -> None:
    """Round the exported network's submodule `block` to integers, which run a third faster.

    The (N, H, W) `pictures` show what ranges to cover. The block's first layer stays as it is:
    with one input channel, it is quicker in floats.
    """
    from onnxruntime.quantization import QuantFormat, QuantType, quantize_static

    graph = onnx.load(path).graph
    feeds = ({graph.input[0].name: each[None, None].astype(np.float32)} for each in pictures)
    logging.disable(logging.WARNING)  # It advises a step that the exporter has already taken.
    try:
        quantize_static(
            path,
            path,
            SimpleNamespace(get_next=lambda: next(feeds, None)),
            QuantFormat.QOperator,
            nodes_to_quantize=[node.name for node in graph.node if f"/{block}/" in node.name][2:],
            activation_type=QuantType.QUInt8,
            per_channel=True,
            reduce_range=True,  # With 8-bit weights, AVX2's sums of two products can overflow.
        )
    finally:
        logging.disable(logging.NOTSET)
