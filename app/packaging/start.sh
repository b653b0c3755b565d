#!/bin/sh
# For a stick that lets no program on it run, as FAT usually does: sh start.sh
set -eu
here=$(cd "$(dirname "$0")" && pwd)
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -R "$here/." "$copy"
rm -rf "$copy/queuelab-data"
ln -s "$here/queuelab-data" "$copy/queuelab-data"
chmod +x "$copy/queuelab" "$copy/tools/redis-server"
"$copy/queuelab" "$@"
