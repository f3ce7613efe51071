"""The Django project: settings, URLs and the `st2334` command."""
