"""Run the small networks under onnxruntime."""

import os
from collections.abc import Callable
from pathlib import Path

from platebank.core.errors import UsageError
from platebank.detector.arrays import Floats

Network = Callable[[Floats], list[Floats]]


def load_network(path: Path, size: tuple[int, int]) -> Network:
    """A function from a float32 batch of grey pictures, `size` wide and high, to the outputs."""
    # Otherwise importing it starts a thread that reports usage to its makers.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # Work is shared out by process, and a threaded session hangs after a fork.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    options.enable_mem_pattern = False  # Batch sizes vary, and each would keep a plan of its own.
    try:
        session = onnxruntime.InferenceSession(
            path.read_bytes(), options, providers=["CPUExecutionProvider"]
        )
    except Exception as error:  # onnxruntime's errors share no narrower base.
        raise UsageError(f"cannot load the model {path}: {error}") from error
    name, shape = session.get_inputs()[0].name, session.get_inputs()[0].shape
    if shape[1:] != [1, size[1], size[0]]:  # Found later, this would be blamed on an image.
        raise UsageError(f"{path} is some other model: it does not take {size[0]}×{size[1]} pixels")
    outputs = [output.name for output in session.get_outputs()]
    return lambda batch: session.run(outputs, {name: batch})
