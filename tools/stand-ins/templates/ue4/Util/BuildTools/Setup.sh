#!/bin/bash
source ${0%/*}/Environment.sh

parse_options python-version:,chrono,ros2,pytorch "$@"

log "CARLA version $(get_git_repository_version)."
mkdir -p ${CARLA_BUILD_FOLDER}

if [[ ${OPTS} == *" --ros2 "* ]]; then
#if current
  for middleware in fast-dds cyclone-dds zenoh; do
#else
  for middleware in fast-dds; do
#endif
    if [ -d ${CARLA_BUILD_FOLDER}/${middleware}-install ]; then
      log "${middleware} already installed."
    else
      log "Building ${middleware}."
      mkdir -p ${CARLA_BUILD_FOLDER}/${middleware}-install/lib
    fi
  done
fi

log "Success!"
