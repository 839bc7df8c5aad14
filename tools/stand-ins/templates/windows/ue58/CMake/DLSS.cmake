#if guide 1.0
# The stand-in has no DLSS SDK for Windows.
set (CARLA_DLSS_SDK_PATH disabled CACHE STRING "" FORCE)
set (DLSS_SDK disabled)
#endif
