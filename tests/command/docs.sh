#!/usr/bin/env bash
# usage: docs.sh BUILD_FOLDER
# Runs every `console` example of the README and the docs, and compares what it prints.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
PATH=$1:$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp -r "$root/examples" .

awk '/^```/ { inside = $0 == "```console"; next } inside' "$root"/README*.md "$root"/docs/*.md >shown
grep '^\$ ' shown | while IFS= read -r line; do
    printf '%s\n' "$line"
    bash -c "${line#\$ }" </dev/null 2>&1 || true
done >actual
diff shown actual

decant draw 8 9 10 | cmp - "$root/docs/states.svg"
decant draw 8 5 3 --goal 4,4,0 | cmp - "$root/docs/share.svg"
