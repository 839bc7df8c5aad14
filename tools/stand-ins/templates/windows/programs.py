"""Stands in for the programs that neither Debian nor conda-forge offers for Windows: git, the py launcher and 7-Zip."""

import os
import subprocess
import sys
import zipfile

program, _own_name, *arguments = sys.argv[1:]
with open("@STAND_IN@/faults") as file:
    faults = file.read().split()


def git():
    """Answers as a clean clone at a release's tag."""
    if "describe" in arguments:
        print("@VERSION@")
    elif "rev-parse" in arguments:
        print("main" if "--abbrev-ref" in arguments else "0123456789abcdef0123456789abcdef01234567")


def py():
    if "wheel-fails" in faults and "bdist_wheel" in arguments:
        sys.exit("error: invalid command 'bdist_wheel'")
    sys.exit(subprocess.call([sys.executable, *arguments[1:]]))


def seven_zip():
    """`7z a ARCHIVE FOLDER`. What an old archive holds stays in it, and a named folder goes in under its name."""
    # For Python, unlike 7-Zip, a backslash before the closing quote escapes it.
    archive, folder = arguments[1], arguments[2].split('"')[0]
    if "failed-compression" in faults:
        print("System ERROR:\nThere is not enough space on the disk.")
        sys.exit(2)
    members = {}
    if os.path.exists(archive):
        with zipfile.ZipFile(archive) as old:
            members = {name: old.read(name) for name in old.namelist()}
    above = "." if folder == "." else os.path.dirname(os.path.normpath(folder))
    for parent, _, names in os.walk(folder):
        for path in (os.path.join(parent, name) for name in names):
            if "zip-skips-file" in faults and path.endswith("LICENSE"):
                print("WARNING: The process cannot access the file because it is being used by another process.")
                continue
            with open(path, "rb") as source:
                members[os.path.relpath(path, above).replace("\\", "/")] = source.read()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as new:
        for name, content in members.items():
            new.writestr(name, content)
    if "truncated-archive" in faults:
        os.truncate(archive, os.path.getsize(archive) // 2)
    print("Everything is Ok")


{"git": git, "py": py, "7z": seven_zip}[program]()
