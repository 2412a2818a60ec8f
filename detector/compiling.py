"""The one way in which hot loops are compiled and cached on disk."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import cgutils
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"error_model": "numpy", "fastmath": True, "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile `function` on first use, and keep the machine code for later processes.

    numba caches beside the source, or else in the user's cache folder. It does not notice
    changes to other files, so a kernel calls only kernels of its own module.
    """
    try:
        return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:  # A read-only install, run by an account with no home.
        numba.config.CACHE_DIR = str(_private_temporary_folder())
        return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))


def step(function: Function) -> Function:
    """A part of a kernel: only kernels can call it, and it is cached with them."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


@intrinsic  # type: ignore[untyped-decorator]
def copy_bytes(_: Any, target: Any, at: Any, source: Any, start: Any, count: Any) -> Any:
    """`target[at : at + count] = source[start : start + count]` in a kernel, counted in bytes.

    numba unrolls a short loop and then moves a byte at a time; this is one vector move.
    Nothing is checked: both arrays are C-contiguous, and the caller keeps within them.
    """

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        def address(n: int) -> Any:
            array = context.make_array(signature.args[n])(context, builder, values[n])
            return builder.gep(builder.bitcast(array.data, cgutils.voidptr_t), [values[n + 1]])

        cgutils.raw_memcpy(builder, address(0), address(2), values[4], 1)

    return numba.void(target, numba.intp, source, numba.intp, numba.intp), generate


def _private_temporary_folder() -> Path:
    folder = Path(tempfile.gettempdir()) / f"platebank-kernels-{os.getuid()}"
    folder.mkdir(mode=0o700, exist_ok=True)
    found = folder.lstat()
    # The cache holds code, so a folder that somebody else can write to is never used.
    if found.st_uid != os.getuid() or found.st_mode & 0o077:
        return Path(tempfile.mkdtemp(prefix="platebank-kernels-"))
    return folder
