"""Problem generation and marking. Pure Python: nothing here imports Django."""
