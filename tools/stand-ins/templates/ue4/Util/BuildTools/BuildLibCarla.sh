#!/bin/bash
source ${0%/*}/Environment.sh

parse_options rebuild,server,client,clean,debug,release,rss,pytorch,carsim,ros2 "$@"
hash cmake ninja
log "Building LibCarla \"${1#--}\" configuration."
log "Success!"
