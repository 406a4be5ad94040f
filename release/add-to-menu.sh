#!/bin/sh
# Puts Yaniv in this user's applications menu. Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"

# A menu entry has its own rules for quoting a command.
quoted=$(printf '%s' "$here/yaniv" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
add() {
    {
        grep -a -v -e '^Exec=' -e '^Icon=' "$here/$1"
        printf 'Exec="%s"%s\nIcon=%s\n' "$quoted" "$2" "$here/yaniv.png"
    } >"$menu/$1"
}
add yaniv.desktop ""
add yaniv-browser.desktop " play --browser"
echo "Yaniv is in the menu. To take it out, delete yaniv.desktop and yaniv-browser.desktop from $menu"
