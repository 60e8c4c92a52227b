"""The pinned npm package, and where it is kept."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from bot.settings import HostError

VERSION = "4.9.0"

_GET_NODE = (
    "BCDice needs Node.js 18 or later, with npm, and {} was not found. Get it from"
    " https://nodejs.org, or with: apt install nodejs npm; brew install node;"
    " winget install OpenJS.NodeJS.LTS. Everything else works without it."
)


def _home(data: Path) -> Path:
    return data / f"bcdice-{VERSION}"


def package_in(data: Path) -> Path:
    return _home(data) / "node_modules" / "bcdice"


def install(data: Path) -> None:
    """Into a folder of its own, which is moved into place only when it is whole."""
    programs = {name: shutil.which(name) for name in ("node", "npm")}
    for name, path in programs.items():
        if path is None:
            raise HostError(_GET_NODE.format(name))
    try:
        data.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=data, prefix="installing-") as scratch:
            folder = Path(scratch) / "new"
            folder.mkdir()
            (folder / "package.json").write_text("{}")  # or npm would look for one further up
            options = ["--ignore-scripts", "--save-exact", "--no-audit", "--no-fund"]
            command = [str(programs["npm"]), "install", *options, f"bcdice@{VERSION}"]
            if subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL).returncode:
                raise HostError("npm could not install bcdice, and nothing was changed.")
            if _home(data).exists():
                _home(data).rename(Path(scratch) / "old")
            folder.rename(_home(data))
    except OSError as error:
        raise HostError(f"Cannot install BCDice in {data}: {error.strerror}.") from None
