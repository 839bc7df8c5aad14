#!/usr/bin/env python3
"""Stands in for CARLA's pack tool: init, add, build and install, with its arguments, messages and faults."""

import argparse
import hashlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tarfile
from pathlib import Path

MANIFEST = "carla-pack.json"
RESERVED = (
    "game engine carla carlatools carlaexporter carlaunreal script memory temp config paks packs content "
    "plugins saved releases"
).split()
LOOSE_FOLDERS = ["Config", "Maps/OpenDrive", "Maps/Nav", "Maps/TM"]


class Refusal(Exception):
    pass


def say(text):
    print(f"carla-pack: {text}", flush=True)


def read(file):
    try:
        return json.loads(Path(file).read_text(encoding="utf-8"))
    except ValueError as error:
        raise Refusal(f"{file} is not valid JSON: {error}")


def write(file, value):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(value, indent=2) + "\n")


def copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy2(source, target)


def checksums(folder):
    files = sorted(file for file in folder.rglob("*") if file.is_file() and file != folder / MANIFEST)
    return {str(file.relative_to(folder)): "sha256:" + hashlib.sha256(file.read_bytes()).hexdigest() for file in files}


def project_of(args):
    return Path(args.project or Path(__file__).parents[2] / "Unreal/CarlaUnreal/CarlaUnreal.uproject").resolve()


def sources_of(args):
    for folder in (Path(args.pack), project_of(args).parent / args.root / args.pack):
        if (folder / MANIFEST).is_file():
            return folder.resolve()
    raise Refusal(f"pack '{args.pack}' not found; run 'carla-pack init' first")


def init(args):
    project = project_of(args).parent
    plugins = [file for file in project.glob("Plugins/**/*.uplugin") if project / "Plugins/Packs" not in file.parents]
    if not re.fullmatch(r"[A-Za-z]\w*", args.pack, re.ASCII):
        raise Refusal(f"invalid pack name '{args.pack}'")
    if args.pack.lower() in RESERVED + [file.stem.lower() for file in plugins]:
        raise Refusal(f"'{args.pack}' is a reserved name")
    if not re.fullmatch(r"\d+\.\d+\.\d+([-+][0-9A-Za-z.-]+)?", args.pack_version):
        raise Refusal(f"invalid --pack-version '{args.pack_version}': expected MAJOR.MINOR.PATCH")
    sources = project / args.root / args.pack
    if (sources / MANIFEST).exists():
        raise Refusal(f"pack already exists: {sources}")

    for folder in LOOSE_FOLDERS + ["Static/Static", "Blueprints"]:
        (sources / "Content" / folder).mkdir(parents=True, exist_ok=True)
    flags = dict(CanContainContent=True, ExplicitlyLoaded=True, EnabledByDefault=False)
    write(sources / f"{args.pack}.uplugin", dict(FileVersion=3, Description=args.description, **flags))
    (sources / "Config").mkdir(exist_ok=True)
    staged = "".join(f"+AdditionalNonUSFDirectories=Content/{folder}\n" for folder in LOOSE_FOLDERS)
    (sources / "Config/PluginSettings.ini").write_text("[StageSettings]\n" + staged)
    identity = dict(name=args.pack, version=args.pack_version, carla_version="1.0", platform="Linux")
    write(sources / MANIFEST, dict(identity, base_release="", engine={}, maps=[], catalogs=[], files={}))
    say(f"created {sources}")


def find_map(wanted, mounts):
    """The map's file and package path. Links are followed first, so a linked folder is in no mount."""
    found = [
        (file.resolve(), content.resolve(), f"/{mount}/{file.relative_to(content).with_suffix('')}")
        for mount, content in mounts.items()
        for folder, _, names in os.walk(content, followlinks=wanted.startswith("/"))
        for file in (Path(folder, name) for name in names if name.endswith(".umap"))
    ]
    found = [entry for entry in found if wanted in (entry[0].stem, entry[2])]
    if len(found) != 1:
        raise Refusal(f"{len(found)} maps are called {wanted}" if found else f"no map called {wanted}")
    file, content, package = found[0]
    if content not in file.parents:
        raise Refusal(f"cannot work out the package name of {file}")
    return file, package


def add_map(file, package, content, project):
    name, home = file.stem, file.parent
    maps = next((folder for folder in file.parents if folder.name == "Maps"), home)
    actors = f"**/__ExternalActors__/**/{name}"
    entry = dict(name=name, package=package, xodr="", world_partition=any(project.glob(f"Content/{actors}")))
    places = {
        "xodr": (f"Maps/OpenDrive/{name}.xodr", [home / "OpenDrive", maps / "OpenDrive", home]),
        "nav": (f"Maps/Nav/{name}.bin", [maps / "Nav", home / "Nav"]),
    }
    for key, (target, folders) in places.items():
        source = next((it for it in (folder / Path(target).name for folder in folders) if it.is_file()), None)
        if source:
            if source != content / target:
                copy(source, content / target)
            entry[key] = target
    traffic = list(maps.glob(f"TM/{name}.bin")) or list(maps.glob(f"TM/{name}/*"))
    for source in traffic or (list(home.glob("TM/*")) if home != maps else []):
        entry["tm"] = f"Maps/TM/{name}"
        if content not in source.parents:
            copy(source, content / entry["tm"] / source.name)
    if not entry["xodr"]:
        print(f"carla-pack: warning: map {name} has no OpenDRIVE file (--xodr)", file=sys.stderr)
    say(f"registered map {name} as {package}")
    return entry


def add(args):
    sources, project = sources_of(args), project_of(args).parent
    manifest, content = read(sources / MANIFEST), sources / "Content"
    if not args.map and not args.props:
        raise Refusal("nothing to add")
    for wanted in args.map:
        entry = add_map(*find_map(wanted, {sources.name: content, "Game": project / "Content"}), content, project)
        manifest["maps"] = [other for other in manifest["maps"] if other["name"] != entry["name"]] + [entry]
    if args.props:
        catalog = read(args.props)
        if "props" not in catalog and "Props" not in catalog:
            raise Refusal("props catalog must have a top-level 'props' or 'Props' list")
        target = f"Config/{manifest['name']}.Package.json" if "props" in catalog else "Config/PropParameters.json"
        write(content / target, catalog)
        manifest["catalogs"] = sorted({*manifest["catalogs"], target})
    write(sources / MANIFEST, manifest)


def find_registry(base, work):
    if base.is_file():
        shutil.rmtree(work / "Releases", ignore_errors=True)
        shutil.unpack_archive(base, work / "Releases", "gztar")
    folder = work / "Releases" if base.is_file() else base
    found = [file for file in folder.rglob("AssetRegistry.bin") if file.parent.name == "Linux"]
    if len(found) != 1:
        raise Refusal("several base releases found" if found else f"no base release found in {base}")
    return found[0].resolve()


def cook(command, engine, descriptor):
    """The cooker mounts no plug-in that is loaded explicitly. Only SIGKILL leaves the descriptor changed."""
    original = descriptor.read_bytes()
    write(descriptor, dict(read(descriptor), ExplicitlyLoaded=False))
    try:
        code = subprocess.run(command, cwd=engine).returncode
    finally:
        descriptor.write_bytes(original)
    if code != 0:
        raise Refusal(f"UAT BuildCookRun failed with exit code {code}")


def build(args):
    sources = sources_of(args)
    manifest = read(sources / MANIFEST)
    name = manifest["name"]
    work = Path(args.work or sources / "Saved/CarlaPack").resolve()
    engine = args.engine or os.environ.get("CARLA_UNREAL_ENGINE_PATH")
    if not engine:
        raise Refusal("no Unreal Engine location: set CARLA_UNREAL_ENGINE_PATH or pass --engine")
    registry = find_registry(Path(args.base or project_of(args).parent / "Releases"), work)
    release = registry.parents[1]
    in_place = [entry["package"] for entry in manifest["maps"] if entry["package"].startswith("/Game/")]
    shipped = [path for path in in_place if re.search(re.escape(path.encode()) + rb"(/|\Z)", registry.read_bytes())]
    if shipped:
        raise Refusal(f"the base release already ships {', '.join(shipped)}")

    descriptor = sources / f"{name}.uplugin"
    command = [f"{engine}/Engine/Build/BatchFiles/RunUAT.sh", "BuildCookRun", f"-project={project_of(args)}"]
    command += "-nocompileeditor -nop4 -skipbuild -cook -stage -pak -iostore".split()
    command += [f"-clientconfig={args.config}", "-TargetPlatform=Linux", "-Platform=Linux", f"-dlcname={descriptor}"]
    command += [f"-basedonreleaseversion={release.name}", f"-basedonreleaseversionroot={release.parent}"]
    command += [f"-stagingdirectory={work / 'Staged'}", f"-AdditionalCookerOptions=-EnablePlugins={name}"]
    named = (args.maps.split(",") if args.maps else []) + in_place
    command += [f"-MapsToCook={'+'.join(named)}"] if named else []
    say(f"cooking {name} as DLC based on {release.name} ...")
    cook(command + ["-DLCIncludeEngineContent"] + args.uat_arg, engine, descriptor)

    paks = next(work.glob(f"Staged/**/{name}/Content/Paks/Linux"), None)
    if paks is None:
        raise Refusal(f"no staged output for {name} under {work / 'Staged'}")
    out = Path(args.out or work / "out") / name
    if out.exists() and not ((out / MANIFEST).is_file() and read(out / MANIFEST)["files"]):
        raise Refusal(f"{out} exists and is not a previous carla-pack build output")
    shutil.rmtree(out, ignore_errors=True)
    shutil.copytree(paks.parents[2], out, ignore=shutil.ignore_patterns("Manifest_*", "*.upluginmanifest"))
    copy(descriptor, out / descriptor.name)
    copy(next(sources.glob(f"Saved/Cooked/Linux/**/{name}/AssetRegistry.bin")), out / "AssetRegistry.bin")
    stamps = dict(base_release=release.name, engine=dict(version="5.8.0", commit=""))
    write(out / MANIFEST, dict(manifest, files=checksums(out), **stamps))
    archive = out.with_name(f"{name}-{manifest['version']}-{release.name}.tar.gz")
    with tarfile.open(archive, "w:gz") as tar:
        tar.add(out, name)
    say(f"wrote {archive}")


def install(args):
    """Looks at the stamp and the checksums only, so it accepts a pack whose base had other content."""
    project = Path(args.server, "CarlaUnreal")
    scratch = project / "Packs/.installing"
    shutil.unpack_archive(args.pack, scratch, "gztar")
    try:
        folder = next(scratch.glob(f"*/{MANIFEST}")).parent
        manifest = read(folder / MANIFEST)
        target = project / "Packs" / manifest["name"]
        if manifest["base_release"] != (project / "BaseRelease").read_text().strip() and not args.force:
            raise Refusal("base release mismatch")
        if target.exists() and not args.force:
            raise Refusal(f"{manifest['name']} is already installed")
        if checksums(folder) != manifest["files"]:
            raise Refusal("checksum verification failed")
        shutil.rmtree(target, ignore_errors=True)
        folder.rename(target)
    finally:
        shutil.rmtree(scratch)
    say(f"installed {target}")


def main():
    parser = argparse.ArgumentParser(prog="carla-pack")
    commands = parser.add_subparsers(dest="command", metavar="<command>", required=True)
    repeated = dict(action="append", default=[])
    authoring = {"--project": {}, "--root": dict(default="Plugins/Packs")}
    options = {
        init: {**authoring, "--pack-version": dict(default="1.0.0"), "--description": dict(default="")},
        add: {**authoring, "--map": repeated, "--props": {}},
        build: {
            **authoring,
            **{flag: {} for flag in ("--base", "--engine", "--out", "--work", "--maps")},
            "--config": dict(default="Development"),
            "--uat-arg": repeated,
        },
        install: {"--server": dict(required=True), "--force": dict(action="store_true")},
    }
    for action, flags in options.items():
        command = commands.add_parser(action.__name__, help=f"{action.__name__} a pack")
        command.set_defaults(action=action)
        command.add_argument("pack")
        for flag, settings in flags.items():
            command.add_argument(flag, **settings)

    args = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        args.action(args)
    except (Refusal, OSError) as error:
        sys.exit(f"carla-pack: error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


main()
