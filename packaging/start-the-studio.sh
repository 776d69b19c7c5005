#!/bin/sh
echo "Keep this window open while you work. Closing it stops the studio; your books are kept."
exec "$(dirname "$0")/sudoku-press" studio "$@"
