#!/bin/sh
# A program's after-tool hook: asks Vektos for feedback through the folder $1, and prints it.
cat > /dev/null
: > "$1/$$.asked"
while [ -e "$1/$$.asked" ]; do sleep 0.05; done
cat "$1/$$.answer"
