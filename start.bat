@echo off
rem Double-click this on Windows to start the game.
setlocal
title Sky Masterson's Craps
if not exist "%~dp0prepare.py" goto zipped

rem Windows has a "python" that only opens its Store, so each one is tried.
set "PYTHON=py -3"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if "%errorlevel%"=="0" goto found
set "PYTHON=python"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if "%errorlevel%"=="0" goto found
echo The game needs Python 3.11 or newer, which is free.
echo Get it from https://www.python.org/downloads/ and then start the game again.
goto stay_open

:zipped
echo The game is still inside its ZIP file. Right-click that file and choose "Extract All".
echo Then double-click start.bat in the new folder.
goto stay_open

:found
%PYTHON% "%~dp0prepare.py"
if not "%errorlevel%"=="0" goto stay_open
"%~dp0.venv\Scripts\python.exe" "%~dp0app.py" --open %*
if "%errorlevel%"=="0" exit /b 0

:stay_open
echo.
pause
exit /b 1
