# CARLA's own steps, which come after the automation tool has said BUILD SUCCESSFUL.
cmake_minimum_required (VERSION 3.23.0)

include (${SOURCE}/CMake/Platform.cmake)
set (PACKAGE_ROOT ${BUILD}/Package)
set (PACKAGE ${PACKAGE_ROOT}/${NAME})

# Not in CARLA: the few faults that the engine alone cannot bring about.
file (STRINGS "@STAND_IN@/faults" FAULTS)

function (banner TEXT)
  message ("********** ${TEXT} **********")
endfunction ()

function (run_step SCRIPT TITLE)
  banner ("${TITLE} STARTED")
  if (NOT no-output IN_LIST FAULTS)
    include (${CMAKE_CURRENT_LIST_DIR}/${SCRIPT}.cmake)
  endif ()
  string (REPLACE "CREATING " "" TITLE "${TITLE}")
  banner ("${TITLE} COMPLETED")
endfunction ()

run_step (CreateCarlaVersionFile "PACKAGE CREATING VERSION FILE UNREAL PACKAGE EXTRA FILES")
run_step (RemoveUnrealPackageExtraFiles "PACKAGE REMOVING UNREAL PACKAGE EXTRA FILES")
#if 1.0
run_step (FlattenPackageLayout "PACKAGE FLATTENING LAYOUT")
#endif
run_step (CopyCarlaAdditionalFiles "PACKAGE COPYING CARLA ADDITIONAL FILES")
#if 1.0
run_step (CreateBaseReleaseMetadata "PACKAGE BASE RELEASE METADATA")
#endif
if (NOT NO_COMPRESSION)
  run_step (Compress "COMPRESSING PACKAGE")
endif ()
