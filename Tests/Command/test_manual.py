"""The man page is well formed, and says what the help says."""

import re
import subprocess

import pytest
from running import output


def formatted(*command):
    result = subprocess.run(command, input=output("manual"), capture_output=True, encoding="utf-8")
    return result.stdout, result.stderr


def test_mandoc_finds_no_fault_but_the_date_that_is_left_out():
    report, _ = formatted("mandoc", "-T", "lint", "-W", "warning")
    assert [line for line in report.splitlines() if "date" not in line] == []


@pytest.mark.parametrize("command", [("mandoc",), ("groff", "-man", "-ww")], ids=lambda it: it[0])
def test_the_page_has_every_command_flag_and_effect(command):
    page, warnings = formatted(*command, "-Tutf8")
    assert warnings == ""
    page = " ".join(re.sub(".\b|\x1b\\[\\d+m", "", page).split())
    for name in re.findall(r"^  (\w+)  ", output("--help"), re.MULTILINE):
        usage, *rest = output(name, "--help").splitlines()
        assert usage.removeprefix("Usage: ") in page
        for line in rest:
            assert " ".join(line.split()).rstrip(":") in page
    for line in output("effects").splitlines():
        assert " ".join(line.split()) in page
