#!/bin/bash
source ${0%/*}/Environment.sh

# Nothing is remembered: a module that this run does not name is switched off.
ROS2=OFF PYTORCH=OFF CHRONO=OFF CARSIM=OFF UNITY=ON

parse_options build,rebuild,launch,clean,hard-clean,gdb,opengl,carsim,pytorch,chrono,ros2,no-unity "$@"
eval set -- "${OPTS}"
for option; do
  case ${option} in
    --ros2) ROS2=ON ;;
    --pytorch) PYTORCH=ON ;;
    --chrono) CHRONO=ON ;;
    --carsim) CARSIM=ON ;;
    --no-unity) UNITY=OFF ;;
  esac
done
if has_fault drops-ros2; then ROS2=OFF; fi

[ -d "${UE4_ROOT}" ] ||
  fatal_error "UE4_ROOT is not defined, or points to a non-existant directory, please set this environment variable."
log "Using Unreal Engine at '${UE4_ROOT}'"

cd ${CARLAUE4_ROOT_FOLDER}
MODULES="Fast_dds ON Unity ${UNITY} Ros2 ${ROS2} Pytorch ${PYTORCH} Chrono ${CHRONO} CarSim ${CARSIM}"
#if current
MODULES+=" SimReady ON"
#else
python -c 'import json; json.load(open("CarlaUE4.uproject"))'
#endif
echo ${MODULES} >Config/OptionalModules.ini

log "Build CarlaUE4 project."
${UE4_ROOT}/Engine/Build/BatchFiles/Linux/Build.sh CarlaUE4Editor Linux Development -project=${PWD}/CarlaUE4.uproject
mkdir -p Content/Carla/ExportedMaps

log "Success!"
