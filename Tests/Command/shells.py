"""Asks real shells what they complete, with the script that the command writes for each."""

import os
import pty
import re
import select
import subprocess
from pathlib import Path

from running import output

END = "<end>"
# Each makes Ctrl-T list what Tab would offer, one to a line.
INTERACTIVE = {
    "bash": (
        ["bash", "--norc", "-i"],
        """source .completions
        bind 'set completion-display-width 0'; bind 'set page-completions off'
        bind 'set completion-query-items 0'; bind '"\\C-t": possible-completions'""",
    ),
    "zsh": (
        ["zsh", "-f", "-i"],
        """mkdir .functions; cp .completions .functions/_kinetype; fpath=($PWD/.functions $fpath)
        autoload compinit; compinit -uD; LISTMAX=999; unsetopt always_last_prompt
        zstyle ':completion:*' verbose no; bindkey '^T' list-choices""",
    ),
}


def completions(shell: str, line: str) -> set[str]:
    """The words offered at the end of `line`, without any `--flag=` before or `/` after."""
    output("completions", shell, "-o", ".completions")
    offered = _ask_fish(line) if shell == "fish" else _type_into(shell, line)
    return {word.rpartition("=")[2].rstrip("/") for word in offered}


def _ask_fish(line: str) -> list[str]:
    command = ["fish", "--no-config", "-c", "source .completions; complete -C $argv", line]
    result = subprocess.run(command, capture_output=True, text=True, env=_environment())
    assert result.stderr == ""
    return [row.split("\t")[0] for row in result.stdout.splitlines()]


def _type_into(shell: str, line: str) -> list[str]:
    command, setup = INTERACTIVE[shell]
    Path(".setup").write_text(f"PS1='% '; PROMPT='%% '\n{setup}\n")
    keyboard, terminal = pty.openpty()
    streams = {"stdin": terminal, "stdout": terminal, "stderr": terminal}
    with subprocess.Popen(["setsid", "--ctty", *command], env=_environment(), **streams) as process:
        try:
            _send(keyboard, "source .setup")
            screen = _send(keyboard, f"{line}\x14\x15:")
        finally:
            process.kill()
            os.close(keyboard)
            os.close(terminal)
    # The list lies between the typed line and the prompt that shows it again.
    rows = re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|[\x00\x07]", "", screen).split("\n")
    listed = (row for row in rows if not re.search("kinetype|echo|<", row))
    return [word for row in listed for word in row.split()]


def _send(keyboard: int, keys: str) -> str:
    """Types a line, and returns the screen once the shell has run it and prompts again."""
    os.write(keyboard, f"{keys}; echo '<'end'>'\n".encode())
    screen = ""
    while not re.search(END + r"[\s\S]*% (\x1b\S*)?$", screen):
        assert select.select([keyboard], [], [], 60)[0], screen
        screen += os.read(keyboard, 65536).decode(errors="replace")
    return screen.partition(END)[0]


def _environment() -> dict[str, str]:
    home = Path(".home").resolve()
    home.mkdir(exist_ok=True)
    return {"PATH": os.environ["PATH"], "HOME": str(home), "TERM": "vt100", "LANG": "C.UTF-8"}
