"""One thread for NumPy's linear algebra: our matrices are small, and our processes fill the cores."""

import os

_VARIABLES = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def default_to_one_thread() -> None:
    """Takes effect if NumPy is not loaded yet, and in child processes. A user's own setting stands."""
    if not any(name in os.environ for name in _VARIABLES):
        os.environ.update(dict.fromkeys(_VARIABLES, "1"))
