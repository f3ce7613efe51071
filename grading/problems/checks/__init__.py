"""Finding each key a second way: by simulating the model, or numerically."""
