"""Behaves as CARLA's Import.py does, faults included. On Linux it never looks at how the editor ended."""

import argparse
import json
import os
import shutil
import subprocess
from pathlib import Path

import carla

ROOT = Path(__file__).resolve().parents[1]
IMPORT = ROOT / "Import"
TOOLS = ROOT / "Util/DockerUtils/dist"
DECALS = "roadpainter_decals.json"


def with_folder(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def copy(source, target):
    print('Copying "%s" to "%s"' % (source, target))
    shutil.copy2(source, with_folder(target))


def find_maps(use_carla_materials):
    for roads in IMPORT.rglob("*.xodr"):
        whole = roads.with_suffix(".fbx")
        found = [whole] if whole.exists() else roads.parent.glob("*_Tile_*.fbx")
        files = [str(path.relative_to(IMPORT)) for path in found]
        if files:
            form = {"source": files[0]} if len(files) == 1 else {"tiles": files, "tile_size": 2000}
            xodr = str(roads.relative_to(IMPORT))
            yield {"name": roads.stem, "xodr": xodr, "use_carla_materials": use_carla_materials, **form}


def build_navigation(source, roads, target):
    """A program that is missing is skipped in silence, and the result is named after the FBX."""
    obj, mesh = TOOLS / (source.stem + ".obj"), TOOLS / (source.stem + ".bin")
    for file in (roads, source):
        copy(file, TOOLS / file.name)
    if (TOOLS / "FBX2OBJ").exists():
        subprocess.call([TOOLS / "FBX2OBJ", source.name, obj.name], cwd=TOOLS)
    if obj.exists() and (TOOLS / "RecastBuilder").exists():
        subprocess.call([TOOLS / "RecastBuilder", obj.name], cwd=TOOLS)
    if mesh.exists():
        copy(mesh, target / mesh.name)
        mesh.unlink()
    for file in (roads, source):
        (TOOLS / file.name).unlink()


def import_package(file, content, commandlet):
    name, described = file.name.replace(".json", ""), json.loads(file.read_text())
    maps, props = described.get("maps", []), described.get("props", [])
    groups, definition = [], {"props": [], "maps": []}

    def add_group(folder, sources):
        groups.append({"DestinationPath": folder, "FileNames": [str(file.parent / path) for path in sources]})

    def beside(entry, path):
        return content / name / "Maps" / entry["name"] / path.format(entry["name"])

    for prop in props:
        folder = "/Game/%s/Static/%s/%s" % (name, prop["tag"], prop["name"])
        asset = os.path.basename(prop["source"]).split(".")[0]
        add_group(folder, [prop["source"]])
        path = "%s/%s.%s" % (folder, asset, asset)
        definition["props"].append({"name": prop["name"], "path": path, "size": prop["size"]})
    for entry in maps:
        folder = "/Game/%s/Maps/%s" % (name, entry["name"])
        add_group(folder, [entry["source"]] if "source" in entry else entry["tiles"])
        materials = entry.get("use_carla_materials", False)
        definition["maps"].append({"name": entry["name"], "path": folder, "use_carla_materials": materials})
        if "source" in entry:
            build_navigation(file.parent / entry["source"], file.parent / entry["xodr"], beside(entry, "Nav"))

    settings = Path.cwd() / "importsetting.json"
    settings.write_text(json.dumps({"ImportGroups": groups}))
    commandlet("ImportAssets", "-importSettings=%s" % settings, "-nosourcecontrol", "-replaceexisting")
    settings.unlink()

    for entry in maps:
        copy(file.parent / entry["xodr"], beside(entry, "OpenDrive/{}.xodr"))
    with_folder(content / name / "Config" / (name + ".Package.json")).write_text(json.dumps(definition, indent=4))

    package = "-PackageName=" + name
    commandlet("MoveAssets", package, "-Maps=" + " ".join(entry["name"] for entry in maps))
    if maps:
        commandlet("PrepareAssetsForCooking", package, "-OnlyPrepareMaps=1")
        commandlet("LoadAssetMaterials", package)
    for entry in maps:
        roads = carla.Map(entry["name"], (file.parent / entry["xodr"]).read_text())
        roads.cook_in_memory_map(str(with_folder(beside(entry, "TM/{}.bin"))))


def main(project, editor, engine_variable):
    parser = argparse.ArgumentParser()
    parser.add_argument("--package", default="map_package")
    parser.add_argument("--no-carla-materials", action="store_false", dest="carla_materials")
    options = parser.parse_known_args()[0]
    content = ROOT / "Unreal" / project / "Content"

    def commandlet(name, *arguments):
        system = "Win64" if os.name == "nt" else "Linux"
        program = Path(os.environ[engine_variable], "Engine/Binaries", system, editor)
        command = " ".join([str(program), str(content.parent / (project + ".uproject")), "-run=" + name, *arguments])
        print("Commandlet:", command)
        subprocess.run(command, shell=True, check=os.name == "nt")

    found = list(find_maps(options.carla_materials))
    files = [path for path in IMPORT.rglob("*.json") if path.name != DECALS]
    if found and not files:
        files = [IMPORT / (options.package + ".json")]
        files[0].write_text(json.dumps({"maps": found, "props": []}, indent=3))
    if found and not any(IMPORT.rglob(DECALS)):
        (IMPORT / DECALS).write_text(json.dumps({"decals": [{"map_name": entry["name"]} for entry in found]}))
    if (IMPORT / DECALS).exists():
        copy(IMPORT / DECALS, content / options.package / "Config" / DECALS)
    for file in files:
        import_package(file, content, commandlet)
