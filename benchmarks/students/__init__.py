"""Simulated students, who work each problem from its author's code and never ask the marker."""
