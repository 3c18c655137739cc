"""Odd and outsized scene files, tables and Markdown are read rightly, or refused in one line."""

import json
from pathlib import Path

import pytest
from running import effect_file, output, refusal
from site_making import build, put, scene, texts

# Each would take minutes or gigabytes, or overflow the stack, if it were let through.
PAST = {
    "effects": ("text: a\neffect: [" + "wave," * 5000 + "]", "100 effects"),
    "fallbacks": ("text: a\nfallback: [" + "serif," * 101 + "]", "100 fallback fonts"),
    "variants": ("text: a\nvariants: [" + "{a: }," * 101 + "]", "100 maps"),
    "aliased text": ("lang: &a " + "a" * 100_000 + "\ntext: [" + "*a," * 101 + "]", "10 MB"),
    "directives": ("...\n" + "".join(f"%TAG !a{n}! b\n" for n in range(101)), "100 %TAG"),
    "markdown": ("markdown: true\ntext: a" + "<!--" * 500_000, "100,000 characters"),
}


def refused_scene(body):
    return refusal("frame", "--scene", str(scene("a", body)))


@pytest.mark.parametrize("case", PAST)
def test_a_scene_past_a_limit_names_it(case):
    body, limit = PAST[case]
    assert f"limit of {limit}" in refused_scene(body)


def test_a_hundred_effects_stack():
    scene("a", "text: a\neffect: [" + "fade," * 100 + "]")
    build()
    assert texts() == {"a": "a"}


def test_ten_thousand_spans_are_styled_in_one_pass():
    spans = "{text: a, color: '#123'}, {text: b, color: '#456'}," * 5000
    svg = output("frame", "--scene", str(scene("a", f"effect: none\nspans: [{spans}]")))
    assert svg.count("#123") == svg.count("#456") == 5000


def test_a_table_with_too_many_rows_names_the_limit():
    put("d.csv", "text\n" + "a\n" * 4_000_000)
    assert "limit of 100,000 rows" in refused_scene("each: d.csv")


def test_columns_that_are_not_used_cost_nothing_for_each_row():
    put("d.csv", "text" + "".join(f",c{n}" for n in range(16_000)) + "\na" * 20_000)
    assert "makes 20000 pictures" in refused_scene("each: d.csv")


def test_a_cell_of_many_blank_quotes_is_read_once():
    put("d.csv", "text\n" + ' " "' * 200_000 + "a")
    scene("a", "each: d.csv")
    build()
    assert texts() == {"a-1": "a"}


@pytest.mark.parametrize("character", "\u2028\u2029\x85", ids=ascii)
def test_no_line_separator_breaks_an_error(character):
    assert "is not a colour" in refusal("frame", "Hi", "--color", f"a{character}b")


@pytest.mark.parametrize("character", "\x7f\x85\u2028\uffff", ids=ascii)
def test_json_means_the_same_with_or_without_escapes(character):
    document = {"version": 1, "text": f"a {character} b"}
    put("escaped.json", json.dumps(document))
    put("bare.json", json.dumps(document, ensure_ascii=False))
    build()
    assert texts()["bare"] == texts()["escaped"]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("text: žžž\x01", "a.yaml:2:10: control characters"),
        ('text: "Hi\nsize: 3\n', "quoted scalar from line 2"),
        ("text: Hi\neffect: [wave\nsize: 3", "flow sequence from line 3"),
        ('text: "a\u2028b"\ncolor: #fff', "comment"),
    ],
)
def test_a_yaml_error_points_to_its_cause(body, words):
    assert words in refused_scene(body)


def test_a_zero_byte_does_not_end_a_name():
    put("words", "Hi")
    assert "cannot read" in refused_scene(r'text-file: "words\0.txt"')
    assert "unknown font" in refused_scene('text: Hi\nfont: "DejaVu Sans\\0 Nope"')


def test_a_code_span_round_a_line_break_adds_no_characters():
    Path("text.md").write_text("a`\n`b")
    report = output("inspect", "--json", "--strict", "--markdown", "--text-file", "text.md")
    assert 'alt=\\"a b\\"' in report


def test_outlines_of_different_lengths_do_not_share_a_fit():
    body = 'duration: 1.2\nline: {axes: {wght: "400 * smoothstep(time, descent, 4)"}}'
    assert "<path" in output("render", "9.5", "--font", "Inter", "--effect", effect_file(body))


def test_a_frame_at_a_lone_moment_without_a_value_looks_like_its_neighbours():
    # Just after the start, all three arguments are 0.
    body = 'glyph: {y: "9 * smoothstep(progress != 0, smooth(progress, 0.29), pow(index, time))"}'
    options = ["H", "--curve", "snappy", "--effect", effect_file(body), "--at"]
    assert output("frame", *options, "0") == output("frame", *options, "0.001")


@pytest.mark.parametrize("test", ["{} > 0.5", "{} == 2", "{}", "floor({})"])
def test_a_condition_that_is_not_a_number_for_a_while_is_an_error(test):
    condition = test.format("sqrt(abs(time - 0.2) - 0.05)")
    body = f'glyph: {{color: "({condition}) ? blue : red"}}'
    assert "NaN" in refusal("render", "H", "--effect", effect_file(body))
