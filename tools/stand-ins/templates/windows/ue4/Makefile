include Util/BuildTools/Vars.mk
include Util/BuildTools/Windows.mk
