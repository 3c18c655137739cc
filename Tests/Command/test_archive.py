"""The archive that `make dist` writes, here from the binary under test."""

import os
import subprocess
from pathlib import Path

import pytest
from running import DEJAVU, REPOSITORY, output


def shell(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("a place")
    result = shell(REPOSITORY / "Scripts/make-archive", os.environ["KINETYPE"], folder)
    assert (result.returncode, result.stderr) == (0, "")
    shell("tar", "-xf", result.stdout.strip(), cwd=folder, check=True)
    return Path(result.stdout.strip().removesuffix(".tar.gz"))


def test_a_link_to_the_unpacked_binary_draws_the_same_picture(unpacked):
    Path("link").symlink_to(unpacked / "bin/kinetype")
    scene = ("render", "Hi", "--font", DEJAVU)
    assert shell("./link", *scene, env={}).stdout == output(*scene)


def test_it_has_the_page_the_completions_and_the_licences(unpacked):
    share = unpacked / "share"
    assert (share / "man/man1/kinetype.1").read_text() == output("manual")
    for name, path in [
        ("bash", "bash-completion/completions/kinetype"),
        ("zsh", "zsh/site-functions/_kinetype"),
        ("fish", "fish/vendor_completions.d/kinetype.fish"),
    ]:
        assert (share / path).read_text() == output("completions", name)
    licences = " ".join(path.name for path in (share / "doc/kinetype/licenses").iterdir())
    for library in ("swift", "harfbuzz", "freetype", "fontconfig", "icu", "yaml", "cmark", "LGPL"):
        assert library in licences


def test_the_check_notices_a_library_that_only_this_machine_has(unpacked):
    without = ("--exclude=libharfbuzz*",)
    shell("tar", "-cf", "lacking.tar", *without, "-C", unpacked.parent, unpacked.name, check=True)
    result = shell(REPOSITORY / "Scripts/check-archive", "lacking.tar")
    assert result.returncode == 1
    assert "The archive lacks: lib" in result.stderr
