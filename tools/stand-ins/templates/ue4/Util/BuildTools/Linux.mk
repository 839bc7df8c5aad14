# Every script gets all of ARGS, unquoted: a shell splits and interprets it.

default:
	@echo "Targets: setup, CarlaUE4Editor, import, package"

#if current
package: CarlaUE4Editor PythonAPI.wheel
#else
package: CarlaUE4Editor PythonAPI
#endif
	@${CARLA_BUILD_TOOLS_FOLDER}/Package.sh $(ARGS)

import: CarlaUE4Editor
	@python3 ${CARLA_BUILD_TOOLS_FOLDER}/Import.py $(ARGS)

CarlaUE4Editor: LibCarla.server.release osm2odr downloadplugins
	@${CARLA_BUILD_TOOLS_FOLDER}/BuildUE4Plugins.sh --build $(ARGS)
	@${CARLA_BUILD_TOOLS_FOLDER}/BuildCarlaUE4.sh --build $(ARGS)

#if current
PythonAPI.wheel: LibCarla.client.release osm2odr
	@${CARLA_BUILD_TOOLS_FOLDER}/BuildPythonAPI.sh --build-wheel $(ARGS)
#else
.PHONY: PythonAPI
PythonAPI: LibCarla.client.release osm2odr
	@${CARLA_BUILD_TOOLS_FOLDER}/BuildPythonAPI.sh $(ARGS)
#endif

LibCarla.server.release: setup
	@${CARLA_BUILD_TOOLS_FOLDER}/BuildLibCarla.sh --server --release $(ARGS)

LibCarla.client.release: setup
	@${CARLA_BUILD_TOOLS_FOLDER}/BuildLibCarla.sh --client --release $(ARGS)

setup: downloadplugins
	@${CARLA_BUILD_TOOLS_FOLDER}/Setup.sh $(ARGS)

osm2odr:
	@${CARLA_BUILD_TOOLS_FOLDER}/BuildOSM2ODR.sh --build $(ARGS)

downloadplugins:
	@${CARLA_BUILD_TOOLS_FOLDER}/BuildUE4Plugins.sh --build $(ARGS)
