@echo off
rem Sets up whatever is missing, then runs nightcall with the given arguments.
setlocal
set python=py -3
py -3 -V >nul 2>nul
if errorlevel 1 set python=python
%python% "%~dp0windows.py" run %*
if errorlevel 1 if "%~1"=="" pause
