#if 1.0
file (WRITE ${PACKAGE}/BaseRelease "${RELEASE}\n")
file (WRITE ${PACKAGE}/CarlaUnreal/BaseRelease "${RELEASE}\n")

# This archive lies beside the package's own and is no package.
set (RELEASES ${SOURCE}/Unreal/CarlaUnreal/Releases)
if (NOT EXISTS ${RELEASES}/${RELEASE}/${LEVEL}/AssetRegistry.bin)
  message (FATAL_ERROR "Base release metadata incomplete")
endif ()
execute_process (
  COMMAND ${CMAKE_COMMAND} -E tar czf ${PACKAGE_ROOT}/${RELEASE}-release-metadata.tar.gz ${RELEASE}
  WORKING_DIRECTORY ${RELEASES}
)
#endif
