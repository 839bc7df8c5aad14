carla_option (BUILD_PYTHON_API "Build the Python wheel." ON)
carla_option (ENABLE_ROS2 "Enable ROS 2." OFF)
carla_option (ENABLE_RSS "Enable RSS." OFF)
carla_option (ENABLE_PYTORCH "Enable PyTorch." OFF)
#if guide 5.5
carla_option (ENABLE_OSM2ODR "Enable OSM2ODR." OFF)
#endif

carla_string_option (CARLA_UNREAL_ENGINE_PATH "The engine's folder." "$ENV{CARLA_UNREAL_ENGINE_PATH}")
carla_string_option (CARLA_UNREAL_RHI "The rendering interface." vulkan)
carla_string_option (CARLA_UNREAL_BUILD_TYPE "The editor's configuration." Development)

set (HAS_ENGINE OFF)
if (EXISTS "${CARLA_UNREAL_ENGINE_PATH}")
  set (HAS_ENGINE ON)
endif ()
carla_option (BUILD_CARLA_UNREAL "Build the Unreal project." ${HAS_ENGINE})

set (PACKAGE_TYPE Shipping)
if (CMAKE_BUILD_TYPE STREQUAL RelWithDebInfo)
  set (PACKAGE_TYPE Development)
elseif (CMAKE_BUILD_TYPE STREQUAL Debug)
  set (PACKAGE_TYPE Debug)
endif ()
carla_string_option (CARLA_UNREAL_PACKAGE_BUILD_TYPE "What the target `package` builds." ${PACKAGE_TYPE})
#if guide 1.0

set (SKIP_ARCHIVE ON)
if (CARLA_UNREAL_PACKAGE_BUILD_TYPE STREQUAL Shipping)
  set (SKIP_ARCHIVE OFF)
endif ()
carla_option (CARLA_UNREAL_PACKAGE_NO_COMPRESSION "Make no archive of the package." ${SKIP_ARCHIVE})
carla_string_option (CARLA_MAPS_TO_COOK "Package paths joined by +. Empty uses DefaultGame.ini." "")
carla_string_option (CARLA_DLSS_SDK_PATH "The DLSS SDK's folder, or `disabled`." "$ENV{DLSS_SDK}")
#endif
#if 1.0
carla_option (CARLA_IGNORE_COOK_ERRORS "Package even when the cook has errors." OFF)
carla_string_option (CARLA_BASE_RELEASE "The release name that content packs are built against." "")
#endif
