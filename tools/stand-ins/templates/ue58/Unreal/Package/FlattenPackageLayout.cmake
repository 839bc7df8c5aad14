#if 1.0
file (GLOB ENTRIES RELATIVE ${PACKAGE}/${LEVEL} ${PACKAGE}/${LEVEL}/*)
if (NOT ENTRIES)
  message (FATAL_ERROR "UAT did not archive the build.")
endif ()

# Each entry is replaced whole, and installed content packs go with it.
foreach (ENTRY ${ENTRIES})
  file (REMOVE_RECURSE ${PACKAGE}/${ENTRY})
  file (RENAME ${PACKAGE}/${LEVEL}/${ENTRY} ${PACKAGE}/${ENTRY})
endforeach ()
file (REMOVE_RECURSE ${PACKAGE}/${LEVEL})
#endif
