"""Typed text to an expression tree, and a tree to a value, text or LaTeX."""
