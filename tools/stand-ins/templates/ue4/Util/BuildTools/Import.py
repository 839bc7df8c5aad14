import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).resolve().parents[1]))
import import_steps

import_steps.main("CarlaUE4", "UE4Editor", "UE4_ROOT")
