"""Measures the release binary against its peers, in one run on one machine."""
