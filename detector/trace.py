"""The record of one image's way through the stages."""

from time import perf_counter
from typing import Any, TypeVar

Output = TypeVar("Output")


class Trace:
    """Each stage's time, and its output for `explain`, training and the benchmarks."""

    def __init__(self) -> None:
        self.timings_ms: dict[str, float] = {}
        self.outputs: dict[str, Any] = {}
        self._last = perf_counter()

    def __call__(self, stage: str, output: Output) -> Output:
        """Note that `stage`, which began when the one before it ended, has produced `output`.

        For a stage that runs again, the times add up and the later output stays.
        """
        now = perf_counter()
        self.timings_ms[stage] = round(self.timings_ms.get(stage, 0) + (now - self._last) * 1e3, 3)
        self.outputs[stage] = output
        self._last = now
        return output
