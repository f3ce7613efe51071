"""Running templates in separate processes, under limits of time and memory.

A template that runs away takes only its own process with it, and the pool starts another.
"""

import atexit
import importlib
import logging
import multiprocessing
import os
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from pebble import ProcessExpired, ProcessPool

from grading.problems.errors import ProblemError
from grading.problems.report import Report
from grading.problems.source import ProblemSource
from grading.problems.survey import Trial, summarise
from grading.variant import Variant

TIME_LIMIT = 10.0  # Seconds for one variant.
_WORKERS = 2
_JOBS = "grading.problems.jobs"

_lock = threading.Lock()
_pools: dict[int, ProcessPool] = {}  # By process id: a pool does not survive a fork.


def make_variant(source: ProblemSource, seed: int) -> Variant:
    """Draw, solve and check one variant. Raises `ProblemError`."""
    return Variant.from_json(_result(_submit("variant", source, seed), seed))


def remake_variant(source: ProblemSource, former: Variant) -> Variant:
    """Work a mended problem from the values that `former` drew. Raises `ProblemError`."""
    return Variant.from_json(_result(_submit("reworked", source, former.to_json()), former.seed))


def check_problem(
    source: ProblemSource, draws: int, progress: Callable[[int], None] | None = None
) -> Report:
    """Try seeds 0, 1, 2... and stop at the first that fails. `progress` is told how many
    are done."""
    trials: list[Trial] = []
    pending: deque[Future[Any]] = deque()
    try:
        for seed in range(draws):
            # The first runs alone, so that a runaway template holds one worker and not all.
            ahead = min(seed + (2 * _WORKERS if seed else 1), draws)
            pending.extend(_submit("trial", source, n) for n in range(seed + len(pending), ahead))
            trials.append(_result(pending.popleft(), seed))
            if progress:
                progress(len(trials))
    except ProblemError as error:
        return summarise(source, trials, error)
    finally:
        for future in pending:
            if not future.running():
                future.cancel()
    return summarise(source, trials, None)


def warm_up() -> None:
    _submit("ready").result()


def shut_down() -> None:
    with _lock:
        pool = _pools.pop(os.getpid(), None)
    if pool:
        pool.stop()
        pool.join()


atexit.register(shut_down)


def _submit(job: str, *args: object) -> Future[Any]:
    with _lock:
        if os.getpid() not in _pools:
            # The threads of numpy's linear algebra would count against the memory limit.
            os.environ["OPENBLAS_NUM_THREADS"] = "1"
            context = multiprocessing.get_context("forkserver")
            context.set_forkserver_preload([_JOBS])
            _pools[os.getpid()] = ProcessPool(_WORKERS, max_tasks=2000, context=context)
        return _pools[os.getpid()].schedule(_run, [job, args, TIME_LIMIT], timeout=TIME_LIMIT)


def _run(job: str, args: tuple[object, ...], seconds: float) -> Any:
    """Runs in the worker. Its jobs are imported there only, so that the web server has no sympy."""
    jobs = importlib.import_module(_JOBS)
    jobs.limit(seconds)
    return getattr(jobs, job)(*args)


def _result(future: Future[Any], seed: int) -> Any:
    try:
        return future.result()
    except TimeoutError:
        cause = f"it took more than {TIME_LIMIT:g} seconds"
    except (MemoryError, ProcessExpired):
        cause = "it used more memory or processor time than a problem may"
    except ProblemError:
        raise
    except Exception as error:  # sympy can raise anything at all, and the site must go on.
        logging.getLogger(__name__).exception("A template raised an unexpected error")
        message = (
            f"This problem could not be worked out ({type(error).__name__}). Write it another way."
        )
        raise ProblemError(message, seed=seed) from error
    raise ProblemError(
        f"This problem was stopped because {cause}. Look for a very long list, a huge power, or an"
        " integral or sum with no simple closed form.",
        seed=seed,
    )
