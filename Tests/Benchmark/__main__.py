"""Prints a table for each topic, and fails when a figure is over its limit."""

import sys
from collections.abc import Callable, Iterable

from . import fonts, site, size, speed, tracing
from .report import Ratio, table

TOPICS: dict[str, Callable[[], Iterable[Ratio]]] = {
    "size": size.measure,
    "speed": speed.measure,
    "fonts": fonts.measure,
    "tracing": tracing.measure,
    "site": site.measure,
}


def main(topics: list[str]) -> int:
    if unknown := [topic for topic in topics if topic not in TOPICS]:
        print(f"unknown topic '{unknown[0]}'; choose from {', '.join(TOPICS)}", file=sys.stderr)
        return 2
    within_limits = True
    for topic in topics or TOPICS:
        ratios = list(TOPICS[topic]())
        print(table(topic, ratios), end="\n\n", flush=True)
        within_limits &= all(ratio.within_limit for ratio in ratios)
    return 0 if within_limits else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
