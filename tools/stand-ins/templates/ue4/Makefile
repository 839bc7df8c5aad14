include Util/BuildTools/Vars.mk
include Util/BuildTools/Linux.mk
