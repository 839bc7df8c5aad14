#if guide 1.0
# The stand-in has no DLSS SDK for Windows.
set (DLSS_SDK disabled)
#endif
