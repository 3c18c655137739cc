"""Files read the same however an editor saved them."""

import unicodedata
from pathlib import Path

import pytest
from running import DEJAVU, output, refusal

SAVED_AS = [
    (mark, encoding, newline)
    for mark, encoding in [("", "utf-8"), *(("\ufeff", f"utf-{n}") for n in (8, "16-le", "16-be"))]
    for newline in ("\n", "\r\n", "\r")
]


@pytest.fixture(params=SAVED_AS, ids=ascii)
def save(request):
    mark, encoding, newline = request.param

    def write(name, text):
        Path(name).write_bytes((mark + text.replace("\n", newline)).encode(encoding))
        return name

    return write


def test_a_text_file_draws_as_the_argument_does(save):
    name = save("text.txt", "Žluť\nkůň\n")
    assert output("render", "--text-file", name) == output("render", "Žluť\nkůň")


@pytest.mark.parametrize("text", ["a\n\n b", "a\n\n b\n\n\n", "a \t\n  \n b  \n \n"], ids=ascii)
def test_blanks_that_an_editor_does_not_show_are_dropped(text):
    assert output("render", "--text-file", "-", stdin=text) == output("render", "a\n\n b")


def test_decomposed_accents_draw_as_composed_ones():
    def outlines(form):
        text = unicodedata.normalize(form, "Žluťoučký Việt")
        svg = output("frame", "--text-file", "-", "--font", DEJAVU, "--id", "k", stdin=text)
        return svg[: svg.index("<text")]

    assert outlines("NFD") == outlines("NFC")


def test_an_effect_file_draws_as_the_built_in_one(save):
    name = save("own.yaml", output("effects", "wave"))
    assert output("render", "Hi", "--effect", name) == output("render", "Hi", "--effect", "wave")


def test_an_errors_place_counts_characters(save):
    name = save("own.yaml", "version: 1\nglyph: {let: {výš: 1}, y: výš + nope}\n")
    assert "own.yaml:2:33: " in refusal("render", "Hi", "--effect", name)


def test_a_dash_is_standard_input():
    assert output("render", "--text-file", "-", stdin="Hi\n") == output("render", "Hi")


@pytest.mark.parametrize("encoding", ["latin-1", "utf-16-le", "utf-32"])
def test_another_encoding_is_refused(encoding):
    Path("text.txt").write_bytes("café".encode(encoding))
    assert "UTF-8" in refusal("render", "--text-file", "text.txt")
