@echo off
title sudoku-press studio
echo Keep this window open while you work. Closing it stops the studio; your books are kept.
"%~dp0sudoku-press.exe" studio %*
if errorlevel 1 pause
