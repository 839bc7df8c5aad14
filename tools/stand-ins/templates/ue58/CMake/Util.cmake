macro (carla_document KIND NAME DESCRIPTION)
  set_property (GLOBAL APPEND_STRING PROPERTY CARLA_${KIND}_HELP "- ${NAME}: ${DESCRIPTION}\n")
endmacro ()

macro (carla_option NAME DESCRIPTION DEFAULT)
  option (${NAME} "${DESCRIPTION}" ${DEFAULT})
  carla_document (OPTION ${NAME} "${DESCRIPTION}")
endmacro ()

macro (carla_string_option NAME DESCRIPTION DEFAULT)
#if 5.5
  # A plain variable: there is no cache line, and a -D value is stored but ignored.
  set (${NAME} "${DEFAULT}")
#else
  set (${NAME} "${DEFAULT}" CACHE STRING "${DESCRIPTION}")
#endif
  carla_document (OPTION ${NAME} "${DESCRIPTION}")
endmacro ()

function (carla_target NAME DESCRIPTION)
  add_custom_target (${NAME} ${ARGN})
  carla_document (TARGET ${NAME} "${DESCRIPTION}")
endfunction ()
