"""Builds that are killed, run out of room, or meet each other."""

import json
import os
import resource
import signal
import subprocess
from pathlib import Path

import pytest
from site_making import build, clean_build, errors, put, rows, scene, start, tree, wait_until

COUNT = 40


def assert_whole(folder="out"):
    files = tree(folder)
    assert all(files[name].endswith(b"</svg>\n") for name in files if name.endswith(".svg"))
    for entry in json.loads(files.get("manifest.json", '{"scenes": {}}'))["scenes"].values():
        assert entry["file"] in files


@pytest.mark.parametrize("written", [1, COUNT // 2, COUNT])
def test_the_next_build_finishes_a_killed_one(written):
    rows(COUNT, "Old")
    build("--fingerprint")
    old = set(os.listdir("out"))
    rows(COUNT, "New")
    with start("--fingerprint") as process:
        wait_until(
            lambda: len(set(Path("out").glob("*.svg")) - {Path("out", n) for n in old}) >= written
        )
        process.kill()
    assert_whole()
    # What the killed build wrote is in no manifest, and must go all the same.
    rows(3, "Last")
    build("--fingerprint")
    assert tree() == clean_build("--fingerprint")


def limiting_files(size, action):
    def limit():
        signal.signal(signal.SIGXFSZ, action)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return limit


def test_a_build_killed_in_the_middle_of_a_file_leaves_no_part():
    scene("sub/a", "text: Some words that take more than the limit")
    assert start(preexec_fn=limiting_files(500, signal.SIG_DFL)).wait() == -signal.SIGXFSZ
    assert_whole()
    build()
    assert tree() == clean_build()


def test_the_old_pictures_stay_until_the_new_manifest_is_written():
    rows(COUNT, "A")
    build("--fingerprint")
    rows(COUNT, "B")
    [line] = errors("--fingerprint", preexec_fn=limiting_files(12_000, signal.SIG_IGN))
    assert "manifest.json" in line
    assert_whole()
    build("--fingerprint")
    assert tree() == clean_build("--fingerprint")


def test_the_next_build_finishes_one_that_filled_the_disk():
    rows(COUNT)
    put("kinetype.yaml", "size: 20")
    script = """
        mkdir out && mount -t tmpfs -o size=64k tmpfs out || exit
        "$KINETYPE" build motion -o out 2> log; echo $?; cp -r out full
        mount -o remount,size=4m out
        "$KINETYPE" build motion -o out; echo $?; cp -r out finished
    """
    namespaces = "-m" if os.getuid() == 0 else "-rm"
    statuses = subprocess.check_output(["unshare", namespaces, "sh", "-c", script], text=True)
    assert statuses.split() == ["1", "0"]
    assert "no space left on device; free some space" in Path("log").read_text()
    assert_whole("full")
    assert tree("finished") == clean_build()


def test_builds_at_once_take_turns():
    rows(COUNT)
    processes = [start(stderr=subprocess.PIPE) for _ in range(3)]
    assert sorted(process.communicate()[1].decode() for process in processes) == [
        f"0 written, {COUNT} unchanged, 0 removed\n",
        f"0 written, {COUNT} unchanged, 0 removed\n",
        f"{COUNT} written, 0 unchanged, 0 removed\n",
    ]
    assert tree() == clean_build()
