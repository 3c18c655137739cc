"""The peers that come from npm, wherever NODE_PATH has them."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from .report import Unmeasured


@dataclass(frozen=True)
class Package:
    folder: Path
    title: str
    """The name and version."""


def find(name: str) -> Package | None:
    for root in filter(None, os.environ.get("NODE_PATH", "").split(os.pathsep)):
        manifest = Path(root, name, "package.json")
        if manifest.exists():
            return Package(manifest.parent, f"{name} {json.loads(manifest.read_text())['version']}")
    return None


def missing(row: str, name: str) -> Unmeasured:
    return Unmeasured(row, f"{name} is not in NODE_PATH, and npm did not install it")
