@echo off
rem Sets up whatever is missing, then runs pytest with the given arguments.
setlocal
set python=python
py -3 -c "" >nul 2>nul && set python=py -3
%python% "%~dp0windows.py" test %*
