"""One file out of a zip."""

import io
import re
import zipfile
import zlib

from rules.errors import Refusal

_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def unzipped(data: bytes, name: str, limit: int) -> bytes | None:
    """Returns the first member whose name matches, or None if there is none or it is broken."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [each for each in archive.infolist() if re.search(name, each.filename)]
            if not members or members[0].compress_type not in _METHODS:
                return None
            with archive.open(members[0]) as member:
                content = member.read(limit + 1)  # whatever size it claims
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        return None
    if len(content) > limit:
        raise Refusal("file-too-big", megabytes=limit >> 20)
    return content
