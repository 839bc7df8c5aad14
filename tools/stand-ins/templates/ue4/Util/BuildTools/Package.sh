#!/bin/bash
source ${0%/*}/Environment.sh

CONFIG=Shipping NAMES=Carla ZIP=true CLEAN=false TARGET= SUFFIX= CARSIM=OFF

parse_options config:,no-zip,clean-intermediate,carsim,packages:,python-version,target-archive:,archive-sufix: "$@"
eval set -- "${OPTS}"
while [ $# -gt 0 ]; do
  case $1 in
    --config) CONFIG=$2 && shift ;;
    --packages) NAMES=$2 && shift ;;
    --target-archive) TARGET=$2 && shift ;;
    --archive-sufix) SUFFIX=${2:+_$2} && shift ;;
    --no-zip) ZIP=false ;;
    --clean-intermediate) CLEAN=true ;;
    --carsim) CARSIM=ON ;;
    -h | --help)
      echo "Usage: $0 [--config=C] [--packages=A,B] [--no-zip] [--clean-intermediate] [--target-archive=T] [--archive-sufix=S]"
      exit 1
      ;;
  esac
  shift
done

[ -d "${UE4_ROOT}" ] ||
  fatal_error "UE4_ROOT is not defined, or points to a non-existent directory, please set this environment variable."
[ -n "${NAMES}" ] || fatal_error "Nothing to be done."

PACKAGES=($(tr , '\n' <<<"${NAMES}" | sort -u))
ASSET_PACKAGES=()
for name in "${PACKAGES[@]}"; do
  [ ${name} = Carla ] || ASSET_PACKAGES+=(${name})
done

TAG=$(get_git_repository_version)
DIST=${CARLA_DIST_FOLDER}
CONTENT=${CARLAUE4_ROOT_FOLDER}/Content
PROJECT=${CARLAUE4_ROOT_FOLDER}/CarlaUE4.uproject
RELEASE_FOLDER=${DIST}/CARLA_${CONFIG}_${TAG}${SUFFIX}
RELEASE_ARCHIVE=${DIST}/CARLA_${CONFIG}_${TAG}${SUFFIX}.tar.gz
[ ${CONFIG} != Shipping ] || RELEASE_ARCHIVE=${DIST}/CARLA_${TAG}${SUFFIX}.tar.gz

editor() {
  ${UE4_ROOT}/Engine/Binaries/Linux/UE4Editor ${PROJECT} "$@"
}

cook() {
  editor -run=cook -map=$1 -cooksinglepackage -targetplatform=LinuxNoEditor -OutputDir=$2 -iterate
}

# Not in CARLA: what a full disk or a lost write does to an archive.
spoil_on_request() {
  has_fault failed-compression || has_fault truncated-archive || return 0
  truncate -s $(($(stat -c %s $1) / 2)) $1
  has_fault failed-compression || return 0
  echo "gzip: stdout: No space left on device" >&2
  exit 2
}

#if current
REGISTRIES=CarlaUE4/Plugins/Carla/Content/PostProcessingMaterials/TaggedMaterials
COOKED_REGISTRIES=${DIST}/${TAG}_TaggedMaterials

cook_tagged_materials() {
  local names="$*" name maps=
  log "Generate TaggedMaterialsRegistry for package(s) '${names// /,}'..."
  editor -run=GenerateTaggedMaterialsRegistry -PackageNames=${names// /+} ${TARGET:+-TargetArchive=${TARGET}} -NoShaderCompile
  for name in ${TARGET:-${names}}; do
    maps+=+/Carla/PostProcessingMaterials/TaggedMaterials/TaggedMaterials_${name}_Map
  done
  log "Cook TaggedMaterialsRegistries"
  cook ${maps} ${COOKED_REGISTRIES}
  log "Copy cooked TaggedMaterialsRegistries"
  rm -f ${COOKED_REGISTRIES}/${REGISTRIES}/*_Map.*
}

# They all go to one place: the target's, or else the last package's. When that is Carla, a stray folder and .tar remain.
append_tagged_materials() {
  local owner=${DIST}/${TARGET:-${PACKAGES[-1]}}_${TAG}
  cook_tagged_materials "${PACKAGES[@]}"
  copy_if_changed ${COOKED_REGISTRIES}/${REGISTRIES}/ ${owner}_TaggedMaterials_totar/${REGISTRIES}/
  if ${ZIP}; then
    (cd ${owner}_TaggedMaterials_totar && tar -rf ${owner}${SUFFIX}.tar *)
  fi
  if ! ${CLEAN}; then
    mkdir -p ${owner}${SUFFIX}
    cp -R ${owner}_TaggedMaterials_totar/. ${owner}${SUFFIX}
  fi
  rm -rf ${COOKED_REGISTRIES} ${owner}_TaggedMaterials_totar
}

#endif
add_extra_files() {
  log "Adding extra files to CARLA package."
  mkdir -p $1/Import
  echo ${TAG} >$1/VERSION
  copy_if_changed ./LICENSE $1/LICENSE
  copy_if_changed ./CHANGELOG.md $1/CHANGELOG
  copy_if_changed ./Docs/release_readme.md $1/README
  copy_if_changed ./Docs/python_api.md $1/PythonAPI/python_api.md
  copy_if_changed ./Util/Docker/Release.Dockerfile $1/Dockerfile
  copy_if_changed ./Util/ImportAssets.sh $1/ImportAssets.sh
  copy_if_changed ./Util/DockerUtils/dist/RecastBuilder $1/Tools/
#if 0.9.15
  copy_if_changed "./PythonAPI/carla/dist/*.egg" $1/PythonAPI/carla/dist/
#endif
  copy_if_changed "./PythonAPI/carla/dist/*.whl" $1/PythonAPI/carla/dist/
  copy_if_changed "./PythonAPI/carla/agents ./PythonAPI/carla/scene_layout.py ./PythonAPI/carla/requirements.txt" $1/PythonAPI/carla/
  copy_if_changed "./PythonAPI/examples ./PythonAPI/util" $1/PythonAPI/
  copy_if_changed ./Co-Simulation/ $1/Co-Simulation/
  if [ -d ./Plugins ]; then copy_if_changed ./Plugins/ $1/Plugins/; fi
  copy_if_changed "./Unreal/CarlaUE4/Content/Carla/HDMaps/*.pcd" $1/HDMaps/
  copy_if_changed ./Unreal/CarlaUE4/Content/Carla/HDMaps/Readme.md $1/HDMaps/README
}

build_release() {
  local tree=${RELEASE_FOLDER}/LinuxNoEditor
  log "Cooking CARLA project."
  echo "CarSim ${CARSIM}" >${CARLAUE4_ROOT_FOLDER}/Config/CarSimConfig.ini
  if [ ${CARSIM} = ON ]; then sed -i '/"CarSim"/,/}/s/false/true/' ${PROJECT}; fi

  rm -rf ${RELEASE_FOLDER}
  mkdir -p ${RELEASE_FOLDER}
  ${UE4_ROOT}/Engine/Build/BatchFiles/RunUAT.sh BuildCookRun -project=${PROJECT} -nocompileeditor -nop4 \
    -cook -stage -archive -package -iterate -clientconfig=${CONFIG} -ue4exe=UE4Editor -prereqs \
    -targetplatform=Linux -build -utf8output -archivedirectory=${RELEASE_FOLDER}
  [ -d ${tree} ] || fatal_error "Failed to cook the project!"
#if current

  cook_tagged_materials Carla
  copy_if_changed "${COOKED_REGISTRIES}/${REGISTRIES}/TaggedMaterials_Carla.*" ${tree}/${REGISTRIES}/
  rm -rf ${COOKED_REGISTRIES}
#endif

  add_extra_files ${tree}

  if ${ZIP}; then
    log "Packaging CARLA release."
    (cd ${tree} && rm -rf Manifest_{UFS,NonUFS}Files_Linux.txt {CarlaUE4,Engine}/Saved && tar -czf ${RELEASE_ARCHIVE} *)
    spoil_on_request ${RELEASE_ARCHIVE}
  fi
  if ${CLEAN}; then
    log "Removing intermediate build."
    rm -rf ${RELEASE_FOLDER}
  fi
}

# Copies files of Content/ to the same place in a staging folder.
stage() {
  local file
  for file in "${@:2}"; do
    copy_if_changed ${file} $1/CarlaUE4/Content/${file#${CONTENT}/}
  done
}

build_asset_package() {
  local name=$1 folder=${DIST}/$1_${TAG}${SUFFIX} started=${SECONDS} batch= map
  log "Preparing environment for cooking '${name}'."
  # Never wiped: what an earlier run left here is archived again.
  mkdir -p ${folder}

  log "Cooking package '${name}'..."
  editor -run=PrepareAssetsForCooking -PackageName=${name} -OnlyPrepareMaps=false
  local maps=($(tr + ' ' <${CONTENT}/MapPathsLinux.txt))
  for map in "${maps[@]}"; do
    if [ $((${#batch} + ${#map})) -gt 1000 ]; then
      cook ${batch} ${folder}
      batch=
    fi
    batch+=+${map}
  done
  if [ -n "${batch}" ]; then cook ${batch} ${folder}; fi

  stage ${folder} $(<${CONTENT}/PackagePath.txt)
  # find follows no symbolic link, and says nothing when it finds nothing.
  for map in "${maps[@]}"; do
    stage ${folder} $(find ${CONTENT} -name ${map##*/}.xodr -print -quit) $(find ${CONTENT} -name ${map##*/}.bin)
  done
  rm -rf ${CONTENT}/${name}/Maps/PropsMap \
    ${folder}/CarlaUE4/{Metadata,Plugins,AssetRegistry.bin,Content/${name}/Maps/PropsMap}

#if current
  if [ -n "${TARGET}" ] && [ ${TARGET} != ${name} ]; then
    mkdir -p ${DIST}/${TARGET}_${TAG}${SUFFIX}
    cp -Rln ${folder}/. ${DIST}/${TARGET}_${TAG}${SUFFIX} || true
  fi
#endif
  if ${ZIP}; then
#if current
    (cd ${folder} && tar -rf ${DIST}/${TARGET:-${name}}_${TAG}${SUFFIX}.tar *)
#else
    if [ -n "${TARGET}" ]; then
      (cd ${folder} && tar -rf ${DIST}/${TARGET}_${TAG}${SUFFIX}.tar *)
    else
      (cd ${folder} && tar -czf ${folder}.tar.gz *)
      spoil_on_request ${folder}.tar.gz
    fi
#endif
  fi
  if ${CLEAN}; then
    log "Removing intermediate build."
    rm -rf ${folder}
  fi
  log "Cooking package ${name} took $((SECONDS - started)) seconds."
}

compress_asset_archives() {
  local name
#if current
  for name in ${TARGET:-${ASSET_PACKAGES[*]}}; do
#else
  for name in ${TARGET}; do
#endif
    if [ ${#ASSET_PACKAGES[@]} = 0 ]; then
      # With a target and no asset package, CARLA compresses the release a second time.
      gzip -f ${RELEASE_ARCHIVE}
    else
      gzip -f ${DIST}/${name}_${TAG}${SUFFIX}.tar
      spoil_on_request ${DIST}/${name}_${TAG}${SUFFIX}.tar.gz
    fi
  done
}

# A substring test: MyCarlaMaps builds a release as well.
RELEASE=false
[[ ${PACKAGES[*]} != *Carla* ]] || RELEASE=true

log "Packaging version '${TAG}' (${CONFIG})."

if ! has_fault no-output; then
  if ${RELEASE}; then build_release; fi
  for name in "${ASSET_PACKAGES[@]}"; do build_asset_package ${name}; done
#if current
  if [ ${#ASSET_PACKAGES[@]} -gt 0 ]; then append_tagged_materials; fi
  if ${ZIP}; then compress_asset_archives; fi
#else
  # Even under --no-zip, where a target has no .tar.
  compress_asset_archives
#endif
fi

log "Overall packaging took ${SECONDS} seconds."
if ${RELEASE}; then
  ${ZIP} || RELEASE_ARCHIVE=${RELEASE_FOLDER}
  log "CARLA release created at ${RELEASE_ARCHIVE}"
fi
log "Success!"
