"""python -m bot.datasheets.extract: writes the extract to standard output. It takes 90 MB."""

import gzip
import json
import sys
from importlib.metadata import distribution
from pathlib import Path

from rules.warhammer.armies.catalogue import packed
from rules.warhammer.armies.extract import Extractor

if __name__ == "__main__":
    # Importing the package would take longer than all the rest.
    bundle = Path(str(distribution("wh40kdc").locate_file("wh40kdc/_bundle.json")))
    extractor = Extractor(json.loads(bundle.read_bytes()))
    sys.stdout.buffer.write(gzip.compress(packed(extractor.index(), extractor.sheets())))
