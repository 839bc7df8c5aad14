"""`setup.py [bdist_egg] bdist_wheel [--dist-dir DIR]`, written without setuptools."""

import base64
import hashlib
import os
import sys
import zipfile
#if 0.9.15

import distro
#endif

VERSION = "@VERSION@"
METADATA = "Metadata-Version: 2.1\nName: carla\nVersion: %s\n" % VERSION

out = sys.argv[sys.argv.index("--dist-dir") + 1] if "--dist-dir" in sys.argv else "dist"
with open("source/carla/__init__.py", encoding="utf-8") as source:
    client = {"carla/__init__.py": source.read()}


def write(name, files):
    os.makedirs(out, exist_ok=True)
    with zipfile.ZipFile(os.path.join(out, name), "w", zipfile.ZIP_DEFLATED) as archive:
        for path, text in files.items():
            archive.writestr(path, text)
    print("Successfully built", name)


def record(path, text):
    data = text.encode()
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
    return "%s,sha256=%s,%d\n" % (path, digest, len(data))


if "bdist_egg" in sys.argv:
    egg = "carla-%s-py%d.%d-linux-x86_64.egg" % (VERSION, *sys.version_info[:2])
    write(egg, {**client, "EGG-INFO/PKG-INFO": METADATA})

python = "cp%d%d" % sys.version_info[:2]
tag = "%s-%s-%s" % (python, python, os.environ.get("WHEEL_PLATFORM") or ("win_amd64" if os.name == "nt" else "linux_x86_64"))
info = "carla-%s.dist-info/" % VERSION
wheel = {
    **client,
    info + "METADATA": METADATA,
    info + "WHEEL": "Wheel-Version: 1.0\nGenerator: stand-in\nRoot-Is-Purelib: false\nTag: %s\n" % tag,
}
wheel[info + "RECORD"] = "".join(record(*entry) for entry in wheel.items()) + info + "RECORD,,\n"
write("carla-%s-%s.whl" % (VERSION, tag), wheel)
