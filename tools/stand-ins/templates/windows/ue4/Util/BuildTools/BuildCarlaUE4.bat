@echo off
set PROJECT=%ROOT_PATH%Unreal/CarlaUE4
echo "CarSim OFF" "Chrono OFF" "Ros2 OFF" "Unity ON" > "%PROJECT%/Config/OptionalModules.ini"
if not "%1"=="--build" exit /b 0
call "%UE4_ROOT%\Engine\Build\BatchFiles\Build.bat" CarlaUE4Editor Win64 Development "%PROJECT%/CarlaUE4.uproject"
exit /b %errorlevel%
