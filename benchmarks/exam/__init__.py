"""A hall sits a test against the real `serve`, on loopback: `make bench-exam`."""
