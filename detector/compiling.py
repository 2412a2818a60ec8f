"""The one way in which hot loops are compiled and cached on disk."""

import logging
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import cgutils, event
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {"error_model": "numpy", "fastmath": True, "no_cfunc_wrapper": True}


class _Notice(event.Listener):
    """Say once why the first run pauses. Loading a kernel from the cache is no such event."""

    def __init__(self) -> None:
        self._said = False

    def on_start(self, compilation: Any) -> None:
        module = compilation.data["dispatcher"].py_func.__module__
        if not self._said and module.startswith("platebank.detector"):
            self._said = True
            logging.getLogger(__name__).warning(
                "Compiling the detector for this processor. It takes about ten seconds, once."
            )

    def on_end(self, compilation: Any) -> None:
        pass


event.register("numba:compile", _Notice())  # type: ignore[no-untyped-call]


def kernel(function: Function) -> Function:
    """Compile `function` on first use, and keep the machine code for later processes.

    numba caches beside the source, or else in the user's cache folder. It does not notice
    changes to other files, so a kernel calls only kernels of its own module.
    """
    try:
        return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:  # A read-only install, run by an account with no home.
        numba.config.CACHE_DIR = str(_private_temporary_folder())  # type: ignore[attr-defined]
        return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))


def step(function: Function) -> Function:
    """A part of a kernel: only kernels can call it, and it is cached with them."""
    options: dict[str, Any] = {"no_cpython_wrapper": True, "forceinline": True}
    return cast(Function, numba.njit(**_OPTIONS, **options)(function))


def _copy_bytes(_: Any, target: Any, at: Any, source: Any, start: Any, count: Any) -> Any:
    """`target[at : at + count] = source[start : start + count]` in a kernel, counted in bytes.

    numba unrolls a short loop and then moves a byte at a time; this is one vector move.
    Nothing is checked: both arrays are C-contiguous, and the caller keeps within them.
    """

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        def address(n: int) -> Any:
            array = context.make_array(signature.args[n])(context, builder, values[n])
            return builder.gep(builder.bitcast(array.data, cgutils.voidptr_t), [values[n + 1]])

        cgutils.raw_memcpy(builder, address(0), address(2), values[4], 1)  # type: ignore[no-untyped-call]

    return numba.void(target, numba.intp, source, numba.intp, numba.intp), generate


copy_bytes = cast(Callable[[Any, int, Any, int, int], None], intrinsic(_copy_bytes))


def _private_temporary_folder() -> Path:
    folder = Path(tempfile.gettempdir()) / f"platebank-kernels-{os.getuid()}"
    folder.mkdir(mode=0o700, exist_ok=True)
    found = folder.lstat()
    # The cache holds code, so a folder that somebody else can write to is never used.
    if found.st_uid != os.getuid() or found.st_mode & 0o077:
        return Path(tempfile.mkdtemp(prefix="platebank-kernels-"))
    return folder
