#if 1.0
file (REMOVE_RECURSE ${PACKAGE}/PythonAPI ${PACKAGE}/Tools ${PACKAGE}/Skills ${PACKAGE}/Util)
file (GLOB WHEELS ${BUILD}/PythonAPI/dist/carla-${VERSION}-*.whl)
if (NOT WHEELS)
  message (FATAL_ERROR "No carla-${VERSION} wheel in ${BUILD}/PythonAPI/dist")
endif ()

file (COPY_FILE ${SOURCE}/Util/Docker/Release.Dockerfile ${PACKAGE}/Dockerfile)
file (COPY ${SOURCE}/Skills ${SOURCE}/AGENTS.md ${SOURCE}/.mcp.json DESTINATION ${PACKAGE})
file (COPY ${SOURCE}/Util/AgenticTools DESTINATION ${PACKAGE}/Util)
file (COPY ${SOURCE}/Util/ContentPacks/carla_pack.py DESTINATION ${PACKAGE}/Tools)
file (COPY ${SOURCE}/Unreal/CarlaUnreal/Plugins/Carla/Shaders DESTINATION ${PACKAGE}/CarlaUnreal/Plugins/Carla)
if (NOT DLSS_SDK STREQUAL disabled)
  file (GLOB DLSS_LIBRARIES ${DLSS_SDK}/lib/Linux_x86_64/rel/libnvidia-ngx-*)
  file (COPY ${DLSS_LIBRARIES} DESTINATION ${PACKAGE}/CarlaUnreal/Binaries/Linux)
  file (WRITE ${PACKAGE}/CarlaUnreal/Binaries/Linux/NVIDIA_DLSS_LICENSE.txt "Stands in for NVIDIA's terms\n")
endif ()
#else
# Wheels of older versions come along.
file (GLOB WHEELS ${BUILD}/PythonAPI/dist/carla-*.whl)
#endif

file (COPY_FILE ${SOURCE}/LICENSE ${PACKAGE}/LICENSE)
file (COPY_FILE ${SOURCE}/CHANGELOG.md ${PACKAGE}/CHANGELOG)
file (COPY_FILE ${SOURCE}/Docs/release_readme.md ${PACKAGE}/README)
file (COPY ${WHEELS} DESTINATION ${PACKAGE}/PythonAPI/carla/dist)
file (COPY ${SOURCE}/PythonAPI/carla/agents DESTINATION ${PACKAGE}/PythonAPI/carla)
file (
  COPY ${SOURCE}/Docs/python_api.md ${SOURCE}/PythonAPI/examples ${SOURCE}/PythonAPI/util
  DESTINATION ${PACKAGE}/PythonAPI
)
file (COPY ${SOURCE}/Util/Tools/RecastBuilder DESTINATION ${PACKAGE}/Tools)
