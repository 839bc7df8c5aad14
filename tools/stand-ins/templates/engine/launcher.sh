#!/bin/sh
@PREFIX@_TRUE_SCRIPT_NAME=$(readlink -f "$0")
@PREFIX@_PROJECT_ROOT=$(dirname "$@PREFIX@_TRUE_SCRIPT_NAME")
chmod +x "$@PREFIX@_PROJECT_ROOT/@PROJECT@/Binaries/Linux/@BINARY@"
"$@PREFIX@_PROJECT_ROOT/@PROJECT@/Binaries/Linux/@BINARY@" @PROJECT@ "$@"
