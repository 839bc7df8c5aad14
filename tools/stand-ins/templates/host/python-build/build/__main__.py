"""`python -m build --wheel [--outdir DIR] [PROJECT]`: hands the work to the project's setup.py."""

import os
import runpy
import sys

arguments = [argument for argument in sys.argv[1:] if argument != "--wheel"]
out = None
if "--outdir" in arguments:
    position = arguments.index("--outdir")
    out = os.path.abspath(arguments[position + 1])
    del arguments[position : position + 2]
os.chdir(arguments[0] if arguments else ".")

print("* Building wheel...")
sys.argv = ["setup.py", "bdist_wheel", "--dist-dir", out or "dist"]
runpy.run_path("setup.py", run_name="__main__")
