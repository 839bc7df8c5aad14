@echo off
cd /d "%ROOT_PATH:/=\%PythonAPI\carla"
rem The result is not looked at.
py -3 setup.py bdist_egg bdist_wheel
echo -[BuildPythonAPI]: Carla lib for python has been successfully installed in "%CD%\dist"!
exit /b 0
