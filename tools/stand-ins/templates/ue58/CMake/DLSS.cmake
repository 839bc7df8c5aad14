#if guide 1.0
function (is_dlss_sdk FOLDER RESULT)
  file (GLOB MODELS "${FOLDER}/lib/Linux_x86_64/rel/*ngx*dlssd*")
  if (MODELS AND IS_DIRECTORY "${FOLDER}/include" AND EXISTS "${FOLDER}/lib/Linux_x86_64/libnvsdk_ngx.a")
    set (${RESULT} ON PARENT_SCOPE)
  endif ()
endfunction ()

# A folder that is no SDK is passed over. CARLA would clone a missing one; the stand-in never uses the network.
set (DLSS_SDK "${CARLA_DLSS_SDK_PATH}")
is_dlss_sdk ("${DLSS_SDK}" USABLE)
if (NOT USABLE AND NOT DLSS_SDK STREQUAL disabled)
  set (DLSS_SDK "$ENV{HOME}/SDKs/DLSS")
  is_dlss_sdk ("${DLSS_SDK}" USABLE)
  if (NOT USABLE)
    message (FATAL_ERROR "Could not resolve the NVIDIA DLSS SDK.")
  endif ()
endif ()
#endif
