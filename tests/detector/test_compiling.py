import os
import subprocess
import sys

KERNEL = """
from platebank.detector.compiling import kernel

@kernel
def double(x):
    return 2 * x

assert double(4) == 8
print(sum(double.stats.cache_hits.values()))
"""


def test_kernels_are_cached_with_nowhere_to_write_but_the_temporary_folder(tmp_path):
    # Files in the way stop root too, as permissions would not.
    (tmp_path / "kernels.py").write_text(KERNEL)
    (tmp_path / "__pycache__").touch()
    (tmp_path / "tmp").mkdir()
    homeless = {"HOME": os.devnull, "XDG_CACHE_HOME": os.devnull, "NUMBA_CACHE_DIR": ""}
    environment = os.environ | homeless | {"TMPDIR": str(tmp_path / "tmp")}
    command = [sys.executable, tmp_path / "kernels.py"]
    hits = [subprocess.check_output(command, env=environment, text=True).strip() for _ in range(2)]
    assert hits == ["0", "1"]
    (cache,) = (tmp_path / "tmp").iterdir()
    assert cache.stat().st_mode & 0o777 == 0o700
