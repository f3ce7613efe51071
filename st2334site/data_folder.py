"""The folder that holds a site's database and secret key."""

import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile


def open_data_folder(folder: Path) -> str:
    """Make the folder, for its owner alone, and return the secret key that is kept in it."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    key_file = folder / "secret-key"
    if not key_file.exists():
        # Linked into place whole, so that two first starts at once agree on one key.
        with NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            key_file.hardlink_to(draft.name)
    return key_file.read_text().strip()
