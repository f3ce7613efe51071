"""The processes behind `serve`: web server, task worker and sweep, and what keeps them up."""
