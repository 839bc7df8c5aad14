cmake_minimum_required (VERSION 3.23.0)

#if 1.0
set (CARLA_VERSION_MAJOR 1)
set (CARLA_VERSION_MINOR 0)
set (CARLA_VERSION ${CARLA_VERSION_MAJOR}.${CARLA_VERSION_MINOR})
#else
set (CARLA_VERSION_MAJOR 0)
set (CARLA_VERSION_MINOR 10)
set (CARLA_VERSION_PATCH 0)
set (CARLA_VERSION ${CARLA_VERSION_MAJOR}.${CARLA_VERSION_MINOR}.${CARLA_VERSION_PATCH})
#endif

project (CARLA VERSION ${CARLA_VERSION} LANGUAGES NONE)

include (CMake/Platform.cmake)
include (CMake/Util.cmake)
include (CMake/Options.cmake)
#if guide 1.0
include (CMake/DLSS.cmake)
#endif

if (BUILD_PYTHON_API)
  find_program (Python3_EXECUTABLE ${PYTHON_NAME} REQUIRED)
  carla_target (
    carla-python-api "Build the Python wheel."
    COMMAND ${Python3_EXECUTABLE} -m build --wheel
      --outdir ${CMAKE_BINARY_DIR}/PythonAPI/dist ${CMAKE_SOURCE_DIR}/PythonAPI/carla
    COMMENT "Building the Python API"
    USES_TERMINAL VERBATIM
  )
endif ()

if (BUILD_CARLA_UNREAL)
  add_subdirectory (Unreal)
endif ()

get_property (TARGET_HELP GLOBAL PROPERTY CARLA_TARGET_HELP)
get_property (OPTION_HELP GLOBAL PROPERTY CARLA_OPTION_HELP)
file (WRITE ${CMAKE_BINARY_DIR}/Help.md "# Targets\n\n${TARGET_HELP}\n# Options\n\n${OPTION_HELP}")
