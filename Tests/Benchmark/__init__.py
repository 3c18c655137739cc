"""Measures the release binary against `hb-view`, in one run on one machine."""
