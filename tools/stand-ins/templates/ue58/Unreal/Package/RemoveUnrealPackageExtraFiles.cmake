#if 5.5
# This generation's clean-up misses, so the manifests stay.
#else
# Nothing else is removed: files of earlier builds stay in the package.
foreach (KIND UFS NonUFS Debug)
  file (REMOVE ${PACKAGE}/${LEVEL}/Manifest_${KIND}Files_${TARGET_PLATFORM}.txt)
endforeach ()
#endif
