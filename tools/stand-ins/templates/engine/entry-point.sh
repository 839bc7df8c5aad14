#!/bin/sh
exec '@NODE@' '@STAND_IN@/engine.mjs' @PROGRAM@ "$@"
