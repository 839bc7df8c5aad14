#if guide 1.0
# CARLA would clone a missing SDK. The stand-in never uses the network.
set (DLSS_SDK "${CARLA_DLSS_SDK_PATH}")
if (NOT DLSS_SDK)
  set (DLSS_SDK "$ENV{HOME}/SDKs/DLSS")
endif ()
if (NOT DLSS_SDK STREQUAL disabled AND NOT EXISTS "${DLSS_SDK}")
  message (FATAL_ERROR "Could not resolve the NVIDIA DLSS SDK.")
endif ()
#endif
