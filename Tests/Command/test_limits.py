"""Past a limit the command names it; just below, it works."""

import pytest
from running import effect_file, output, refusal


def doubling(steps):
    names = "".join(f"    a{n + 1}: sin(a{n}) * cos(a{n})\n" for n in range(steps))
    return f"glyph:\n  let:\n    a0: time\n{names}  y: a{steps}\n"


def aliases(steps):
    rows = (f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]\n" for n in range(steps))
    return "a0: &a0 1\n" + "".join(rows)


PAST = {
    "bytes": ("#" * 10_000_000, "10 MB"),
    "file depth": ("summary: " + "[" * 100_000, "64"),
    "aliases": (aliases(9), "1,000,000"),
    "characters": ("glyph:\n  y: " + "1+" * 5000 + "1", "10,000"),
    "brackets": ("glyph:\n  y: " + "(" * 101 + "1" + ")" * 101, "100"),
    "signs": ("glyph:\n  y: " + "-" * 9000 + "1", "100"),
    "terms": (doubling(40), "100,000"),
    "steps": ("glyph:\n  y: floor(time * 1e9) % 2", "5,000,000"),
    "waves": ("glyph:\n  y: sin(time * 1e9)", "5,000,000"),
    "endless steps": ("glyph:\n  y: floor(time * 1e300) % 2", "5,000,000"),
    "settling": ("curve: spring(3000, 0.99)", "3600"),
}

BELOW = {
    "brackets": "glyph:\n  y: " + "(" * 100 + "time" + ")" * 100,
    "a long sum": "glyph:\n  y: " + "+".join(["time"] * 1999),
    "a long chain of names": "glyph:\n  let:\n    a0: time\n"
    + "".join(f"    a{n + 1}: abs(a{n})\n" for n in range(5000))
    + "  y: a5000",
    "an hour": "duration: 3600\ndelay: 3600\nhold: 3600\nglyph:\n  y: sin(time / 100)",
}


@pytest.mark.parametrize("case", PAST)
def test_an_effect_past_a_limit_names_it(case):
    body, limit = PAST[case]
    line = refusal("render", "H", "--effect", effect_file(body))
    assert "limit" in line
    assert limit in line


@pytest.mark.parametrize("case", BELOW)
def test_an_effect_below_the_limits_is_drawn(case):
    assert "@keyframes" in output("render", "H", "--effect", effect_file(BELOW[case]))


def test_too_much_text_names_the_limit():
    assert "100,000" in refusal("render", "--text-file", "-", stdin="a" * 100_001)


@pytest.mark.parametrize(("inside", "outside"), [("0.1", "0.09"), ("10000", "10001")])
def test_the_size_may_reach_its_limits(inside, outside):
    assert "<use" in output("render", "H", "--size", inside)
    assert "0.1 to 10000" in refusal("render", "H", "--size", outside)
