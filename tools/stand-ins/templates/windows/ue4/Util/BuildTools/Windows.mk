ARGS=--all

export ROOT_PATH=$(CURDIR)/
export INSTALLATION_DIR=$(CURDIR)/Build/
TOOLS=$(CARLA_BUILD_TOOLS_FOLDER)

.PHONY: CarlaUE4Editor PythonAPI package

CarlaUE4Editor:
	@"$(TOOLS)/BuildCarlaUE4.bat" --build $(ARGS)

PythonAPI:
	@"$(TOOLS)/BuildPythonAPI.bat" --py3

package: PythonAPI
	@"$(TOOLS)/BuildCarlaUE4.bat" --at-least-write-optionalmodules $(ARGS)
	@"$(TOOLS)/Package.bat" --ue-version 4.26 $(ARGS)
