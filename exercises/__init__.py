"""The Django apps. Each imports only those beneath it; pyproject.toml lists the layers."""
