#!/bin/bash
source ${0%/*}/Environment.sh

parse_options python-version:,chrono,ros2,pytorch "$@"

log "CARLA version $(get_git_repository_version)."
mkdir -p ${CARLA_BUILD_FOLDER}

export CXX="$UE4_ROOT/Engine/Extras/ThirdPartyNotUE/SDKs/HostLinux/Linux_x64/v17_clang-10.0.1-centos7/x86_64-unknown-linux-gnu/bin/clang++"
"${CXX}" --version

# Boost is compiled once for each version of Python. Its address is only named here: nothing is downloaded.
#if current
BOOST_VERSION=1.84.0
BOOST_LINK=https://archives.boost.io/release/${BOOST_VERSION}/source
#else
BOOST_VERSION=1.80.0
BOOST_LINK=https://boostorg.jfrog.io/artifactory/main/release/${BOOST_VERSION}/source
#endif
BOOST_LIBRARY=${CARLA_BUILD_FOLDER}/boost-${BOOST_VERSION}-c10-install/lib/libboost_python@PYTHON_TAG@.a
if [ ! -f ${BOOST_LIBRARY} ]; then
  log "Retrieving boost from ${BOOST_LINK}."
  mkdir -p ${BOOST_LIBRARY%/*}
  touch ${BOOST_LIBRARY}
fi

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
