"""The bundle for engineers says what `kinetype frame` shows."""

import itertools
import json
import math
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from geometry import CORE_EFFECTS, PROBES, affine, assert_alike, glyphs
from running import DEJAVU, SVG, effect_file, output, refusal, run

TEXT = "Wavy jog\nAV, ok!"
HOSTILE = '</script><b>*a*|"\\ {{svg}} & $x'


def bundle(*options, text=TEXT, folder="out"):
    output("handoff", text, "--font", DEJAVU, *options, "-o", folder)
    return Path(folder)


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def eased(easing, x):
    if isinstance(easing, str):
        return x if easing == "linear" else 0
    s = np.linspace(0, 1, 2001)
    xs, ys = (3 * (1 - s) * s * ((1 - s) * easing[i] + s * easing[i + 2]) + s**3 for i in (0, 1))
    return np.interp(x, xs, ys)


def track_value(track, time):
    """As docs/handoff.md describes it."""
    keys = track["keys"]
    if time < track["begin"] or track["span"] == 0:
        return keys[0 if time < track["begin"] else -1]["value"]
    elapsed = (time - track["begin"]) / track["span"]
    last = math.inf if track["iterations"] == "forever" else track["iterations"] - 1
    iteration = min(math.floor(elapsed), last)
    at = min(elapsed - iteration, 1)
    at = 1 - at if track["alternates"] and iteration % 2 else at
    for a, b in itertools.pairwise(keys):
        if a["at"] <= at < b["at"]:
            share = eased(a["easing"], (at - a["at"]) / (b["at"] - a["at"]))
            return [p + (q - p) * share for p, q in zip(a["value"], b["value"], strict=True)]
    return keys[-1]["value"]


MOVES = {
    "matrix": affine,
    "translate": lambda x, y: affine(1, 0, 0, 1, x, y),
    "scale": lambda x, y: affine(x, 0, 0, y, 0, 0),
    "skew": lambda degrees: affine(1, 0, math.tan(math.radians(degrees)), 1, 0, 0),
    "rotate": lambda degrees: affine(
        (c := math.cos(math.radians(degrees))), (s := math.sin(math.radians(degrees))), -s, c, 0, 0
    ),
}


def play(spec, time):
    def visit(node, matrix, opacity, blur):
        if "outline" in node:
            yield (matrix @ affine(*node["matrix"]) @ PROBES)[:2].T, opacity, blur
        for child in node.get("group", []):
            yield from visit(child, matrix, opacity, blur)
        if kind := node.get("apply"):
            value = node["value"]
            value = track_value(spec["tracks"][value["track"]], time) if "track" in value else value
            matrix = matrix @ MOVES[kind](*value) if kind in MOVES else matrix
            opacity *= value[0] if kind == "opacity" else 1
            yield from visit(node["to"], matrix, opacity, value[0] if kind == "blur" else blur)

    return list(visit(spec["root"], MOVES["translate"](*spec["origin"]), 1, 0))


@pytest.mark.parametrize("effect", [*CORE_EFFECTS, "gather", "flip"])
def test_a_player_of_motion_json_puts_every_glyph_where_frame_does(effect):
    spec = json.loads((bundle("--effect", effect) / "motion.json").read_text())
    for share in (0.071, 0.219, 0.437, 0.683, 1.313):
        time = round(share * spec["duration"], 4)
        still = output("frame", TEXT, "--font", DEJAVU, "--effect", effect, "--at", str(time))
        assert_alike(play(spec, time), glyphs(still), time)


def test_the_player_would_notice_a_late_track():
    spec = json.loads((bundle("--effect", "wave") / "motion.json").read_text())
    still = output("frame", TEXT, "--font", DEJAVU, "--effect", "wave", "--at", "0.4")
    with pytest.raises(AssertionError):
        assert_alike(play(spec, 0.38), glyphs(still), "late")


def test_scene_yaml_makes_the_same_bundle():
    own = effect_file("parameters: {lift: 3}\nglyph:\n  y: lift * progress\n")
    Path("hero.yaml").write_text(
        "version: 1\ntext: 'no: #1 way'\nfont: DejaVu Sans\ncolor: 000123\neffect: fade\n"
        "spans:\n  - {text: way, weight: bold, color: red, effect: wave}\n"
    )
    output("handoff", "--scene", "hero.yaml", "--effect", own, "--set", "lift=5", "-o", "first")
    Path(own).unlink()
    output("handoff", "--scene", "first/scene.yaml", "-o", "second")
    assert contents(Path("second")) == contents(Path("first"))


def test_fonts_are_named_and_never_copied():
    folder = bundle()
    [font] = json.loads((folder / "motion.json").read_text())["fonts"]
    assert (font["family"], font["version"]) == ("DejaVu Sans", "Version 2.37")
    assert "Bitstream" in font["license"]
    assert {p.suffix for p in contents(folder)} <= {
        ".html",
        ".json",
        ".md",
        ".svg",
        ".swift",
        ".yaml",
        "",
    }


def test_tokens_hold_the_timing_colour_and_type():
    folder = bundle("--effect", "wave", "--color", "123456", "--size", "30", "--duration", "750ms")
    tokens = json.loads((folder / "tokens.json").read_text())
    assert tokens["duration"]["wave"] == {"$type": "duration", "$value": "750ms"}
    assert tokens["curve"]["wave"] == {"$type": "cubicBezier", "$value": [0.42, 0, 0.58, 1]}
    assert tokens["color"]["text"] == {"$type": "color", "$value": "#123456"}
    # DejaVu Sans has an ascent of 1901 and a descent of 483 in 2048 units.
    assert tokens["typography"]["text"]["$value"] == {
        "fontFamily": "DejaVu Sans",
        "fontSize": "30px",
        "fontWeight": 400,
        "letterSpacing": "0px",
        "lineHeight": round(2384 / 2048, 3),
    }


def test_a_spring_is_given_as_apple_documents_it():
    tokens = json.loads(
        (bundle("--effect", "float", "--curve", "spring(0.5,0.3)") / "tokens.json").read_text()
    )
    spring = {name: token["$value"] for name, token in tokens["spring"]["translate"].items()}
    assert (round(spring["stiffness"], 1), round(spring["damping"], 1)) == (157.9, 17.6)


def test_frames_are_plain_paths_in_named_layers():
    folder = bundle("--effect", "wave", "--frames", "all", "--fps", "5", text="Hi you")
    assert len(list(folder.glob("frames/0*.svg"))) == 10
    root = ElementTree.parse(folder / "frames/00003.svg").getroot()
    assert {element.tag.removeprefix(SVG) for element in root.iter()} == {"svg", "g", "path"}
    assert [element.get("id") for element in root.iter() if element.get("id")] == [
        *("Line-1", "Word-1-Hi", "Glyph-1-H", "Glyph-2-i"),
        *("Word-2-you", "Glyph-4-y", "Glyph-5-o", "Glyph-6-u"),
    ]


def test_text_stays_text():
    folder = bundle(text=HOSTILE)
    assert json.loads((folder / "motion.json").read_text())["texts"][0]["text"] == HOSTILE
    assert json.loads((folder / "animation.lottie.json").read_text())["nm"] == HOSTILE
    page = (folder / "index.html").read_text()
    assert page.count("</script>") == 1
    assert "<b>" not in page
    title = (folder / "motion.md").read_text().splitlines()[0]
    assert re.sub(r"\\(.)", r"\1", title) == f"# Motion: {HOSTILE}"
    assert not re.search(r"[<>*|&$]", re.sub(r"\\.", "", title))
    for still in folder.rglob("*.svg"):
        ElementTree.parse(still)


def test_other_files_are_kept_and_stale_frames_are_not():
    folder = bundle("--frames", "all", "--fps", "20")
    (folder / "notes.txt").write_text("mine")
    (folder / "frames/00020.svg").write_text("retouched")
    bundle()
    assert (folder / "notes.txt").read_text() == "mine"
    assert (folder / "frames/00020.svg").read_text() == "retouched"
    assert not (folder / "frames/00019.svg").exists()


def test_a_file_of_the_same_name_is_not_replaced():
    Path("site").mkdir()
    Path("site/index.html").write_text("mine")
    assert "index.html" in refusal("handoff", "Hi", "-o", "site")
    assert contents(Path("site")) == {Path("index.html"): b"mine"}


def test_what_swiftui_cannot_express_is_left_out_with_a_warning():
    result = run("handoff", "Hi there", "--effect", "slide", "-o", "out")
    assert result.returncode == 0
    assert re.search("warning.*words.*Effect.swift", result.stderr)
    assert not Path("out/Effect.swift").exists()
