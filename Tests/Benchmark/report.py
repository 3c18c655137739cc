"""A measurement beside its baseline, and a Markdown table of them."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Ratio:
    name: str
    value: float
    baseline_name: str
    baseline: float
    unit: str
    limit: float | None
    """The most that `value` may be, as a multiple of `baseline`; None when nothing is promised."""

    @property
    def within_limit(self) -> bool:
        return self.limit is None or self.value <= self.limit * self.baseline


def table(title: str, ratios: Iterable[Ratio]) -> str:
    rows = [[title.capitalize(), "Measured", "Against", "Ratio", "Limit"], *map(_row, ratios)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join("| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in rows)


def _row(ratio: Ratio) -> list[str]:
    limit = "" if ratio.limit is None else f"{ratio.limit:g}"
    return [
        ratio.name,
        f"{round(ratio.value, 1):,} {ratio.unit}",
        f"{ratio.baseline_name}, {round(ratio.baseline, 1):,} {ratio.unit}",
        f"{ratio.value / ratio.baseline:.2f}",
        limit if ratio.within_limit else f"{limit} EXCEEDED",
    ]
