"""Letting visitors in to a server that is running: over the home network, or through a tunnel."""
