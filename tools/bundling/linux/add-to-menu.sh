#!/bin/sh
# Adds retro to the desktop's menu of applications. Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"
# A desktop entry wants these characters escaped twice, and a percent sign doubled.
quoted=$(printf '%s' "$here" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/retro.desktop"
    printf 'Icon=%s/retro.png\nExec="%s/retro" %%F\n' "$here" "$quoted"
} >"$menu/retro.desktop"
echo "Added $menu/retro.desktop"
