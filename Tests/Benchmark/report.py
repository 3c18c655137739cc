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
    def passes(self) -> bool:
        return self.limit is None or self.value <= self.limit * self.baseline

    @property
    def cells(self) -> list[str]:
        ratio = self.value / self.baseline
        limit = "" if self.limit is None else f"{self.limit:g}"
        return [
            self.name,
            self._amount(self.value),
            f"{self.baseline_name}, {self._amount(self.baseline)}",
            f"{ratio:.3f}" if ratio < 0.1 else f"{ratio:.2f}",
            limit if self.passes else f"{limit} EXCEEDED",
        ]

    def _amount(self, value: float) -> str:
        return f"{round(value, 2 if value < 10 else 1):,} {self.unit}"


@dataclass(frozen=True)
class Unmeasured:
    """A row with no figure: a peer is missing, which passes, or the job failed, which does not."""

    name: str
    reason: str
    passes: bool = True

    @property
    def cells(self) -> list[str]:
        return [self.name, "not measured", self.reason, "", "" if self.passes else "FAILED"]


Row = Ratio | Unmeasured


def table(title: str, rows: Iterable[Row]) -> str:
    lines = [[title.capitalize(), "Measured", "Against", "Ratio", "Limit"]]
    lines += [row.cells for row in rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join("| " + " | ".join(map(str.ljust, line, widths)) + " |" for line in lines)
