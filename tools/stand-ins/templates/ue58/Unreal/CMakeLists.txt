set (PROJECT_FOLDER ${CMAKE_CURRENT_SOURCE_DIR}/CarlaUnreal)
set (UPROJECT ${PROJECT_FOLDER}/CarlaUnreal.uproject)
set (BATCH_FILES ${CARLA_UNREAL_ENGINE_PATH}/Engine/Build/BatchFiles)
set (PACKAGE_ROOT ${CMAKE_BINARY_DIR}/Package)

if (NOT EXISTS ${PROJECT_FOLDER}/Content/Carla)
  message (FATAL_ERROR "Missing CARLA content.")
elseif (NOT EXISTS ${PROJECT_FOLDER}/Content/Carla/Blueprints)
  message (WARNING "The CARLA content has no Blueprints folder.")
endif ()
file (MAKE_DIRECTORY ${PROJECT_FOLDER}/Content/Carla/ExportedMaps)

set (Options "")
if (ENABLE_ROS2)
  set (Options ROS2)
  set (Definitions WITH_ROS2)
endif ()

# The plugins read these through links into one build tree. Ninja makes a link that is missing, and leaves
# one that leads into another tree.
foreach (KIND Includes Libraries Options Definitions)
  set (DEF ${CMAKE_CURRENT_BINARY_DIR}/${KIND}.def)
  file (GENERATE OUTPUT ${DEF} CONTENT "${${KIND}}")
  foreach (PLUGIN Carla CarlaTools)
    list (APPEND LINKS ${PROJECT_FOLDER}/Plugins/${PLUGIN}/${KIND}.def)
    list (APPEND LINK_COMMANDS COMMAND ${MAKE_LINK} ${DEF} ${PROJECT_FOLDER}/Plugins/${PLUGIN}/${KIND}.def)
  endforeach ()
endforeach ()
add_custom_command (OUTPUT ${LINKS} ${LINK_COMMANDS} COMMENT "Linking the plugins' options" VERBATIM)

set (UAT_OPTIONS -nocompileeditor -nop4 -cook -stage -archive -package -iterate -prereqs -build)
#if guide 1.0
set (WITH_DLSS ${CMAKE_COMMAND} -E env DLSS_SDK=${DLSS_SDK})
list (APPEND UAT_OPTIONS -pak -iostore)
if (CARLA_MAPS_TO_COOK)
  # Unquoted, so a semicolon splits it into several arguments.
  list (APPEND UAT_OPTIONS -MapsToCook=${CARLA_MAPS_TO_COOK})
  message (STATUS "CARLA: package(${CARLA_UNREAL_PACKAGE_BUILD_TYPE}): cooking only ${CARLA_MAPS_TO_COOK}")
endif ()
#endif
#if 1.0
include (Package/GenerateCookedMapStaging.cmake)

set (RELEASE "${CARLA_BASE_RELEASE}")
if (NOT RELEASE)
  set (RELEASE carla-${CARLA_VERSION}-${TARGET_PLATFORM})
endif ()
list (APPEND UAT_OPTIONS -culturesToStage=en -createreleaseversion=${RELEASE})
if (CARLA_IGNORE_COOK_ERRORS)
  list (APPEND UAT_OPTIONS -IgnoreCookErrors)
endif ()
#endif

carla_target (
  carla-unreal-editor "Build the editor."
  COMMAND ${BATCH_FILES}/${BUILD_SCRIPT} CarlaUnrealEditor ${TARGET_PLATFORM} ${CARLA_UNREAL_BUILD_TYPE} -project=${UPROJECT}
  DEPENDS ${LINKS}
  COMMENT "Building CarlaUnrealEditor"
  USES_TERMINAL VERBATIM
)

function (add_package_target TARGET CONFIG)
  set (NAME Carla-${CARLA_VERSION}-${TARGET_PLATFORM}-${CONFIG})
  add_custom_target (
    carla-unreal-${TARGET}
    COMMAND ${WITH_DLSS} ${BATCH_FILES}/${BUILD_SCRIPT} CarlaUnreal ${TARGET_PLATFORM} ${CONFIG}
      -project=${UPROJECT} -game -buildscw
    COMMAND ${WITH_DLSS} ${BATCH_FILES}/${UAT_SCRIPT} BuildCookRun -project=${UPROJECT} ${UAT_OPTIONS}
      -clientconfig=${CONFIG} -TargetPlatform=${TARGET_PLATFORM} -Platform=${TARGET_PLATFORM}
      -stagingdirectory=${PACKAGE_ROOT}/StagedBuilds/${NAME} -archivedirectory=${PACKAGE_ROOT}/${NAME}
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${CMAKE_SOURCE_DIR} -DBUILD=${CMAKE_BINARY_DIR} -DNAME=${NAME}
      -DENGINE=${CARLA_UNREAL_ENGINE_PATH} -DVERSION=${CARLA_VERSION} -DRELEASE=${RELEASE} -DDLSS_SDK=${DLSS_SDK}
      -DNO_COMPRESSION=${CARLA_UNREAL_PACKAGE_NO_COMPRESSION} -P ${CMAKE_CURRENT_SOURCE_DIR}/Package/Finish.cmake
    COMMENT "Packaging ${NAME}"
    USES_TERMINAL VERBATIM
  )
  add_dependencies (carla-unreal-${TARGET} carla-unreal-editor)
  if (BUILD_PYTHON_API)
    add_dependencies (carla-unreal-${TARGET} carla-python-api)
  endif ()
  carla_target (${TARGET} "Make a ${CONFIG} package.")
  add_dependencies (${TARGET} carla-unreal-${TARGET})
endfunction ()

add_package_target (package ${CARLA_UNREAL_PACKAGE_BUILD_TYPE})
foreach (CONFIG Shipping Development Debug DebugGame Test)
  string (TOLOWER package-${CONFIG} TARGET)
  add_package_target (${TARGET} ${CONFIG})
endforeach ()
