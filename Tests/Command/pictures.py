"""Draws stills with librsvg, for the tests that ask where the ink is."""

import io
import subprocess

import numpy as np
from PIL import Image
from running import DEJAVU, output


def ink(*arguments: str) -> np.ndarray:
    """The opacity of each pixel of `kinetype frame`, 0 to 1."""
    svg = output("frame", "--font", DEJAVU, *arguments).encode()
    png = subprocess.run(["rsvg-convert"], input=svg, capture_output=True, check=True).stdout
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"))[:, :, 3] / 255
