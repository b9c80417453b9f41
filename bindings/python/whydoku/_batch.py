"""Runs one command on many puzzles, on several threads, and keeps their order."""

import os
import time
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from itertools import islice
from typing import Any

from ._engine import Batch, OptionError, parse

# Puzzles go out in groups that take about this long, which makes the cost of handing them over
# small for easy ones, and still shares out hard ones singly.
GROUP_SECONDS = 0.02
# Not every system lets Ctrl-C end a wait, so none takes longer than this.
WAIT_SECONDS = 0.05


def stream(batch: Batch, inputs: Iterable[str], jobs: int | None) -> Iterator[Any]:
    """The record of each input. Only a few groups are ever read ahead."""
    if jobs is not None and jobs < 1:
        raise OptionError("jobs: expected 1 or more")
    return _records(batch, iter(inputs), jobs or os.cpu_count() or 1)


def _records(batch: Batch, inputs: Iterator[str], jobs: int) -> Iterator[Any]:
    def run(group: list[str], first_index: int) -> tuple[list[str], float]:
        start = time.perf_counter()
        records = batch.run(group, first_index)
        return records, (time.perf_counter() - start) / len(group)

    pending: deque[Future[tuple[list[str], float]]] = deque()
    index, size = 1, 1
    pool = ThreadPoolExecutor(jobs)
    try:
        while True:
            while len(pending) < 4 * jobs and (group := list(islice(inputs, size))):
                pending.append(pool.submit(run, group, index))
                index += len(group)
            if not pending:
                return
            while not pending[0].done():
                wait([pending[0]], WAIT_SECONDS)
            records, seconds_each = pending.popleft().result()
            size = max(1, min(2 * size, int(GROUP_SECONDS / max(seconds_each, 1e-6))))
            # One at a time, since many live records keep the garbage collector busy.
            yield from map(parse, records)
    finally:
        # After Ctrl-C, or when the caller has had enough, no thread goes on searching.
        batch.stop()
        pool.shutdown(cancel_futures=True)
