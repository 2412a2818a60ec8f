"""What every network's training shares: the optimiser and the export to ONNX."""

import warnings
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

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
