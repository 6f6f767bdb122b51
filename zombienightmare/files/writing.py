"""Writing a TOML file so that it is always either the old one or the new one, whole."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from zombienightmare.files.document import BadFile, cause_of


def write_toml(path: Path, data: dict[str, Any]) -> None:
    import tomli_w  # not needed before the first frame

    content = tomli_w.dumps(data, multiline_strings=True).encode()
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise BadFile(path, f"cannot be written: {cause_of(error)}") from None
