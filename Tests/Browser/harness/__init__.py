"""Drives real browsers and the `kinetype` command for the tests beside this folder."""
