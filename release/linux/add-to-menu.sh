#!/bin/sh
# Puts Yaniv in this user's applications menu. Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications"

# A menu entry has its own rules for quoting a command.
quoted=$(printf '%s' "$here/yaniv" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/yaniv.desktop"
    printf 'Exec="%s"\nIcon=%s\n' "$quoted" "$here/yaniv.png"
} >"$data/applications/yaniv.desktop"
echo "Yaniv is in the menu. To take it out, delete $data/applications/yaniv.desktop"
