#!/usr/bin/env bash
# Starts the example server, checks that it echoes, and has it end. Usage: talk_to_echo.sh PROGRAM
set -euo pipefail

coproc server { exec "$1"; }
process=$!
read -r -t 30 _ _ host port <&"${server[0]}"
exec 3<>"/dev/tcp/$host/$port"
echo "order 7001" >&3
read -r -t 30 answer <&3
[ "$answer" = "order 7001" ]
echo >&"${server[1]}"
wait "$process"
