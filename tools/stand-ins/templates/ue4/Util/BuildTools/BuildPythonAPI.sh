#!/bin/bash
source ${0%/*}/Environment.sh

VERSIONS=3
export WHEEL_PLATFORM=

parse_options config:,rebuild,clean,build-wheel,rss,carsim,python-version:,target-wheel-platform: "$@"
eval set -- "${OPTS}"
while [ $# -gt 0 ]; do
  case $1 in
    --python-version) VERSIONS=$2 ;;
    --target-wheel-platform) WHEEL_PLATFORM=$2 ;;
  esac
  shift
done

cd ${CARLA_PYTHONAPI_SOURCE_FOLDER}
# A Python without the real module takes this folder for it, hence "No module named build.__main__".
mkdir -p build

for version in ${VERSIONS//,/ }; do
#if current
  log "Building Python API wheel for Python ${version}."
  /usr/bin/env python${version} -m build --wheel
#else
  log "Building Python API for Python ${version}."
  /usr/bin/env python${version} setup.py bdist_egg bdist_wheel
#endif
done

log "Success!"
