"""Copies from a conda environment for Windows what lessons need of Python: prune_python.py ENVIRONMENT FOLDER.

The library becomes one zip of byte code, which starts quickly from a folder that cannot be written to.
"""

import json
import py_compile
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Iterator

PROGRAMS = ["python.exe", "python3.dll", "python312.dll", "vcruntime140.dll", "vcruntime140_1.dll", "zlib.dll",
            "Library/bin/ffi-8.dll", "Library/bin/libcrypto-3-x64.dll", "Library/bin/libssl-3-x64.dll"]
#: The redis package cannot be imported without _ssl.
EXTENSIONS = ["_asyncio", "_ctypes", "_decimal", "_hashlib", "_multiprocessing", "_overlapped", "_queue", "_socket",
              "_ssl", "_uuid", "select", "unicodedata"]
#: Tools, and modules that would need Tk, SQLite or Expat.
LEFT_OUT = {"__phello__", "__pycache__", "curses", "dbm", "ensurepip", "idlelib", "lib2to3", "msilib", "pydoc_data",
            "site-packages", "sqlite3", "test", "tkinter", "turtle.py", "turtledemo", "venv", "wsgiref", "xmlrpc"}
#: The conda packages that these files come from.
PACKAGES = {"python", "redis-py", "libffi", "libzlib", "openssl", "vc14_runtime"}


def modules(environment: Path) -> Iterator[tuple[Path, Path]]:
    """Each source file, and its name in the library."""
    library, packages = environment / "Lib", environment / "lib/python3.12/site-packages"
    for root, folder in (library, library), (packages, packages / "redis"):
        for source in sorted(folder.rglob("*.py")):
            name = source.relative_to(root)
            if name.parts[0] not in LEFT_OUT:
                yield source, name


def write_library(environment: Path, path: Path) -> None:
    with zipfile.ZipFile(path, "w") as archive, tempfile.TemporaryDirectory() as scratch:
        compiled = Path(scratch, "module.pyc")
        for source, name in modules(environment):
            py_compile.compile(str(source), str(compiled), str(name), doraise=True,
                               invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
            archive.write(compiled, name.with_suffix(".pyc"))


def copy_licences(environment: Path, folder: Path) -> None:
    for record in environment.glob("conda-meta/*.json"):
        package = json.loads(record.read_text())
        if package["name"] in PACKAGES:
            shutil.copytree(Path(package["extracted_package_dir"], "info/licenses"),
                            folder / f"{package['name']}-{package['version']}", dirs_exist_ok=True)


def main(environment: Path, folder: Path) -> None:
    (folder / "DLLs").mkdir(parents=True, exist_ok=True)
    for name in PROGRAMS:
        shutil.copy(environment / name, folder)
    for name in EXTENSIONS:
        shutil.copy(environment / "DLLs" / f"{name}.pyd", folder / "DLLs")
    copy_licences(environment, folder / "licences")
    write_library(environment, folder / "python312.part")
    (folder / "python312.part").rename(folder / "python312.zip")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
