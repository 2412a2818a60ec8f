"""Run the small networks under onnxruntime."""

import os
from collections.abc import Callable
from pathlib import Path

from platebank.core.errors import UsageError
from platebank.detector.arrays import Floats

Network = Callable[[Floats], list[Floats]]


def load_network(path: Path) -> Network:
    """A function from one float32 batch to the network's outputs. It uses one thread."""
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
    name = session.get_inputs()[0].name
    outputs = [output.name for output in session.get_outputs()]
    return lambda batch: session.run(outputs, {name: batch})
