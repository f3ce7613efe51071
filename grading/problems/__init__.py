"""The problem language: draw, solve and check, giving a frozen variant."""
