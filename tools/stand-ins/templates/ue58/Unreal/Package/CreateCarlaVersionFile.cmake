# A folder that is no clone of its own gives the enclosing repository's hash, or none.
function (append_hash LABEL FOLDER)
  execute_process (
    COMMAND git -C ${FOLDER} rev-parse HEAD
    OUTPUT_VARIABLE HASH OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET
  )
  file (APPEND ${PACKAGE}/VERSION "${LABEL}${HASH}\n")
endfunction ()

file (WRITE ${PACKAGE}/VERSION "")
append_hash ("Carla git hash:         " ${SOURCE})
append_hash ("Content git hash:       " ${SOURCE}/Unreal/CarlaUnreal/Content/Carla)
append_hash ("UnrealEngine git hash:  " ${ENGINE})
#if 1.0

file (READ ${ENGINE}/Engine/Build/Build.version JSON)
foreach (KEY MajorVersion MinorVersion PatchVersion Changelist BranchName)
  string (JSON ${KEY} GET "${JSON}" ${KEY})
endforeach ()
file (
  APPEND ${PACKAGE}/VERSION
  "UnrealEngine version:   ${MajorVersion}.${MinorVersion}.${PatchVersion} (changelist ${Changelist}, branch ${BranchName})\n"
)
#endif
