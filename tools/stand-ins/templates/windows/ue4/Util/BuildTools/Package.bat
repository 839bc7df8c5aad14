@echo off
setlocal enabledelayedexpansion
echo -[Package]: [Batch params]: %*

set CONFIG=Shipping
set ZIP=yes
set CLEAN=no
set TARGET=
set PACKAGES=

rem An unknown option is dropped. Every word after --packages counts as a name.
:next_option
if "%1"=="" goto begin
if defined PACKAGES set PACKAGES=%PACKAGES% %1
if "%1"=="--config" set CONFIG=%2
if "%1"=="--no-zip" set ZIP=no
if "%1"=="--clean-intermediate" set CLEAN=yes
if "%1"=="--target-archive" set TARGET=%2
if "%1"=="--packages" (
    set PACKAGES=%2
    shift
)
shift
goto next_option

:begin
for /f %%v in ('git describe --tags --dirty --always') do set TAG=%%v
for /f "delims=" %%p in ('where git') do if not defined SEVEN_ZIP set SEVEN_ZIP=%%~dpp7-Zip\7z.exe
set XCOPY_FROM=%ROOT_PATH:/=\%
set OUT=%INSTALLATION_DIR:/=\%UE4Carla
set PROJECT=%XCOPY_FROM%Unreal\CarlaUE4
set UPROJECT=%PROJECT%\CarlaUE4.uproject
set BATCH_FILES=%UE4_ROOT%\Engine\Build\BatchFiles
set EDITOR=%UE4_ROOT%\Engine\Binaries\Win64\UE4Editor.exe
if not defined PACKAGES goto release
for %%n in (%PACKAGES%) do call :asset_package %%n
exit /b 0

rem The staging folder is never emptied, and the configuration is in no name.
:release
set XCOPY_TO=%OUT%\%TAG%\WindowsNoEditor\
call "%BATCH_FILES%\Build.bat" CarlaUE4Editor Win64 Development -WaitMutex "%UPROJECT%"
if errorlevel 1 goto failed
call "%BATCH_FILES%\RunUAT.bat" BuildCookRun -Platform=Win64 -project="%UPROJECT%" -cook -stage -archive -archivedirectory="%OUT%\%TAG%" -clientconfig=%CONFIG%
if errorlevel 1 goto failed

rem From here on no result is looked at.
echo "-[Package]: Adding extra files to package..."
echo f | xcopy /y "!XCOPY_FROM!LICENSE" "!XCOPY_TO!LICENSE"
xcopy /y "!XCOPY_FROM!PythonAPI\carla\dist\*.whl" "!XCOPY_TO!PythonAPI\carla\dist\"
xcopy /y "!XCOPY_FROM!PythonAPI\examples\*.py" "!XCOPY_TO!PythonAPI\examples\"
findstr copy-fails "%UE4_ROOT%\StandIn\faults" >nul
if errorlevel 1 xcopy /y "!XCOPY_FROM!Unreal\CarlaUE4\Content\Carla\HDMaps\*.pcd" "!XCOPY_TO!HDMaps\"

if %ZIP%==yes (
    echo -[Package]: Building package...
    del /q "%XCOPY_TO%Manifest_*_Win64.txt"
    "%SEVEN_ZIP%" a "%OUT%\CARLA_%TAG%.zip" "%OUT%\%TAG%\WindowsNoEditor" -tzip
)
if %CLEAN%==yes rmdir /s /q "%OUT%\%TAG%"
echo -[Package]: Carla project successful exported to "%OUT%\%TAG%\"
if %ZIP%==yes echo -[Package]: Compress carla project exported to "%OUT%\CARLA_%TAG%.zip"
exit /b 0

:failed
echo -[Package]: [ERROR] There was a problem while packaging Unreal project.
exit /b 1

rem The editor's failures are not looked at, so the lists of an earlier run may be used.
:asset_package
set STAGED=%OUT%\%1_%TAG%
set NAME=%1
if defined TARGET set NAME=%TARGET%
echo Cooking package '%1'...
mkdir "%STAGED%\CarlaUE4\Content\Carla\Config"
"%EDITOR%" "%UPROJECT%" -run=PrepareAssetsForCooking -PackageName=%1
for /f "usebackq" %%m in ("%PROJECT%\Content\MapPaths.txt") do call :cook_map %%m
echo Copying files to '%1'...
for /f "usebackq delims=" %%d in ("%PROJECT%\Content\PackagePath.txt") do copy "%%d" "%STAGED%\CarlaUE4\Content\Carla\Config"
rmdir /s /q "%STAGED%\CarlaUE4\Metadata"
del "%STAGED%\CarlaUE4\AssetRegistry.bin"
pushd "%STAGED%"
if %ZIP%==yes "%SEVEN_ZIP%" a "%OUT%\%NAME%_%TAG%.zip" . -tzip
popd
if %CLEAN%==yes rmdir /s /q "%STAGED%"
goto :eof

:cook_map
echo Cooking: %1
"%EDITOR%" "%UPROJECT%" -run=cook -map=%1 -OutputDir="%STAGED%" -cooksinglepackage
set MAP=%1
set MAP=%MAP:/=\%
for %%f in ("%MAP:~5%") do set FOLDER=%%~pf& set LEVEL=%%~nf
for %%d in (OpenDrive\%LEVEL%.xodr Nav\%LEVEL%.bin TM\%LEVEL%.bin) do (
    if exist "%PROJECT%\Content%FOLDER%%%d" echo f | xcopy /y "%PROJECT%\Content%FOLDER%%%d" "%STAGED%\CarlaUE4\Content%FOLDER%%%d"
)
goto :eof
