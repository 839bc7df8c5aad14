file (GLOB MEMBERS RELATIVE ${PACKAGE_ROOT} ${PACKAGE}/*)
if (failed-compression IN_LIST FAULTS)
  list (INSERT MEMBERS 1 ${NAME}/vanished)
endif ()

# The result is not looked at, so a failure leaves the build green.
execute_process (
  COMMAND ${CMAKE_COMMAND} -E tar ${TAR_FLAGS} ${PACKAGE}${ARCHIVE_ENDING} ${TAR_FORMAT} ${MEMBERS}
  WORKING_DIRECTORY ${PACKAGE_ROOT}
)

if (failed-compression IN_LIST FAULTS OR truncated-archive IN_LIST FAULTS)
  file (SIZE ${PACKAGE}${ARCHIVE_ENDING} SIZE)
  math (EXPR SIZE "${SIZE} / 2")
  execute_process (COMMAND ${PYTHON_NAME} -c "import os, sys; os.truncate(sys.argv[1], ${SIZE})" ${PACKAGE}${ARCHIVE_ENDING})
endif ()
