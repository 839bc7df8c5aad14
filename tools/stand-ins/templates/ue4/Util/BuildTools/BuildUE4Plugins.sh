#!/bin/bash
source ${0%/*}/Environment.sh

parse_options build,rebuild,clean,chrono "$@"
log "Success!"
