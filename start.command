#!/bin/sh
# Double-click this on a Mac to start the game. On Linux, run it in a terminal.
here=$(dirname "$0")

stay_open() {
  printf '\nPress Enter to close this window.'
  read -r _
  exit 1
}

# A Mac's own python3 is often too old, so the numbered ones come first.
for python in python3.14 python3.13 python3.12 python3.11 python3 python ""; do
  "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1 && break
done
if [ -z "$python" ]; then
  echo "The game needs Python 3.11 or newer, which is free."
  echo "Get it from https://www.python.org/downloads/ and then start the game again."
  stay_open
fi

"$python" "$here/prepare.py" || stay_open
"$here/.venv/bin/python" "$here/app.py" --open "$@" || stay_open
