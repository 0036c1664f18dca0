"""Writing a file so that a crash leaves the old content or the new, never a part."""

import os
import secrets
import shutil
from collections.abc import Iterable
from pathlib import Path


def write_atomically(path: Path, content: str | bytes | Iterable[str]) -> None:
    chunks = (
        [content] if isinstance(content, bytes) else map(str.encode, [content] if isinstance(content, str) else content)
    )
    if path.exists() and not path.is_file():
        with path.open("wb") as device:  # a device or a pipe is written to, not replaced
            device.writelines(chunks)
        return
    real = path.resolve()
    temporary = real.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with temporary.open("xb") as file:
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, temporary)
        temporary.replace(real)
    except OSError as error:
        error.filename = str(path)  # the user has never heard of the temporary file
        raise
    finally:
        if temporary.exists():
            temporary.unlink()
