#!/bin/sh
# Puts Yaniv in this user's applications menu. Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"

# A menu entry has its own rules for quoting a command.
quoted=$(printf '%s' "$here/yaniv" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
for entry in yaniv.desktop yaniv-browser.desktop; do
    arguments=$(sed -n 's/^Exec=.*%k//p' "$here/$entry")
    {
        grep -a -v -e '^Exec=' -e '^Icon=' "$here/$entry"
        printf 'Exec="%s"%s\nIcon=%s\n' "$quoted" "$arguments" "$here/yaniv.png"
    } >"$menu/$entry"
done
echo "Yaniv is in the menu. To take it out, delete yaniv.desktop and yaniv-browser.desktop from $menu"
