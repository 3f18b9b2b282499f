#!/bin/sh
# Runs the program of the same name with the user's PATH, on which it finds its interpreter.
PATH="$FULL_PATH"
exec "${0##*/}" "$@"
