@echo off
rem Sets up whatever is missing, then runs pytest with the given arguments.
setlocal
set python=py -3
py -3 -V >nul 2>nul
if errorlevel 1 set python=python
%python% "%~dp0windows.py" test %*
