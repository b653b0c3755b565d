#!/usr/bin/env bash
# Starts the example server, checks that it echoes, and has it end. Usage: talk_to_echo.sh PROGRAM
set -euo pipefail

# Named pipes, since the bash of macOS has no coproc.
pipes=$(mktemp -d)
trap 'rm -r "$pipes"' EXIT
mkfifo "$pipes/in" "$pipes/out"
"$1" <"$pipes/in" >"$pipes/out" &
process=$!
exec 4>"$pipes/in" 5<"$pipes/out"

read -r -t 30 _ _ host port <&5
exec 3<>"/dev/tcp/$host/$port"
echo "order 7001" >&3
read -r -t 30 answer <&3
[ "$answer" = "order 7001" ]
echo >&4
wait "$process"
