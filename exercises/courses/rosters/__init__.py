"""Class lists: from a file's bytes to rows, from rows to students, and into a course."""
