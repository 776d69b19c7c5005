#!/usr/bin/env python3
"""Packs built programs into a download, with their launcher, the manual and the licences."""

import argparse
import shutil
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DOCUMENTS = ["README.md", "LICENSE-APACHE", "LICENSE-FONTS", "LICENSE-MIT", "THIRD-PARTY-NOTICES"]

# By a word of the target: each launcher here, and its name in the download.
LAUNCHERS = {
    "windows": {"Start the studio.cmd": "Start the studio.cmd"},
    "darwin": {"start-the-studio.sh": "Start the studio.command"},
    "linux": {name: name for name in ["start-the-studio.sh", "Start the studio.desktop"]},
}


def pack(target: str, programs: Path, output: Path) -> str:
    manifest = tomllib.loads((ROOT / "Cargo.toml").read_text(encoding="utf-8"))
    system = next(word for word in LAUNCHERS if word in target)
    name = f"sudoku-press-{manifest['package']['version']}-{target}"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        shutil.copytree(ROOT / "docs", folder / "docs")
        shutil.copytree(ROOT / "examples", folder / "examples", ignore=shutil.ignore_patterns("*.rs", "out"))
        for document in [*DOCUMENTS, "packaging/READ ME.txt"]:
            shutil.copy(ROOT / document, folder)
        for program in manifest["bin"]:
            shutil.copy(programs / (program["name"] + (".exe" if system == "windows" else "")), folder)
        for source, launcher in LAUNCHERS[system].items():
            shutil.copy(ROOT / "packaging" / source, folder / launcher).chmod(0o755)
        # Unlike a zip, a tar keeps the right to run a file whatever unpacks it.
        return shutil.make_archive(str(output.resolve() / name), "zip" if system == "windows" else "gztar", scratch)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", help="such as x86_64-pc-windows-msvc")
    parser.add_argument("programs", type=Path, help="the folder that they were built into")
    parser.add_argument("output", type=Path, help="the folder for the archive")
    args = parser.parse_args()
    print(pack(args.target, args.programs, args.output))


main()
