#!/bin/bash
source ${0%/*}/Environment.sh

parse_options rebuild,build,clean,carsim "$@"
log "Building OSM2ODR."
log "Success!"
