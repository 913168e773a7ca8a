"""Progress bars, on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float, str], None]]:
    """Yield ``progress(fraction, label)``. The bar appears at the first call: no work, no bar."""
    from tqdm import tqdm

    bar = None

    def progress(fraction: float, label: str = "") -> None:
        nonlocal bar
        if bar is None:
            layout = "{desc} {percentage:3.0f}% |{bar:24}| {elapsed}{postfix}"
            interval = 0.1 if sys.stderr.isatty() else 2
            bar = tqdm(desc=title, total=1, bar_format=layout, mininterval=interval, miniters=0)
            stack.enter_context(bar)
        bar.set_postfix_str(label, refresh=False)
        bar.update(min(fraction, 1) - bar.n)

    with ExitStack() as stack:
        yield progress
        if bar is not None:
            progress(1)
