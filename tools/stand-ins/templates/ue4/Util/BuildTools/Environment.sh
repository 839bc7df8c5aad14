# Sourced by every build script. Paths are unquoted here and in those scripts, as they are in CARLA.

set -e

cd ${0%/*}/../..
CURDIR=$PWD
source Util/BuildTools/Vars.mk

if [ -z "${CARLA_BUILD_NO_COLOR}" ]; then
  LOG_COLOR=$'\e[1;35m' ERROR_COLOR=$'\e[0;31m' NO_COLOR=$'\e[0m'
else
  LOG_COLOR= ERROR_COLOR= NO_COLOR=
fi

log() {
  echo "${LOG_COLOR}${0##*/}: $1${NO_COLOR}"
}

fatal_error() {
  echo "${ERROR_COLOR}${0##*/}: ERROR: $1${NO_COLOR}" >&2
  exit 2
}

# Sets OPTS from a list of long options and the arguments. Unknown ones earn a complaint, no more.
parse_options() {
  OPTS=$(getopt -o h --long "help,$1" -n parse-options -- "${@:2}") || true
}

get_git_repository_version() {
#if current
  local branch commit
  branch=$(git rev-parse --abbrev-ref HEAD) || return
  if [[ ${branch} == ue4/* ]]; then
    echo "${branch#ue4/}"
    return
  fi
  commit=$(git rev-parse --short HEAD)
  git diff-index --quiet HEAD -- || commit+=-dirty
  echo "${commit}"
#else
  git describe --tags --dirty --always
#endif
}

copy_if_changed() {
  local folder=${2%/*}
  [ -d ${folder} ] || mkdir -p ${folder}
  rsync -cIr --out-format=%n $1 $2
}

# Not in CARLA: the few faults that the engine alone cannot bring about.
has_fault() {
  grep -qsx "$1" '@STAND_IN@/faults'
}
