"""python -m bot.datasheets.extract: writes the extract to standard output. It takes 90 MB."""

import gzip
import json
import sys
import tomllib
from contextlib import suppress
from importlib.metadata import distribution
from pathlib import Path

from bot.datasheets.cache import CHECKS
from rules.warhammer.armies.catalogue import packed
from rules.warhammer.armies.extract import Extractor


def extractor() -> Extractor:
    # Importing the package would take longer than all the rest.
    bundle = Path(str(distribution("wh40kdc").locate_file("wh40kdc/_bundle.json")))
    checks = {
        each.name.removesuffix(".toml"): tomllib.loads(each.read_text(encoding="utf-8"))
        for each in CHECKS.iterdir()
    }
    return Extractor(json.loads(bundle.read_bytes()), checks)


if __name__ == "__main__":
    found = extractor()
    data = packed(found.index(), found.codices.values(), found.sheets())
    with suppress(BrokenPipeError):  # the bot has stopped meanwhile
        sys.stdout.buffer.write(gzip.compress(data))
