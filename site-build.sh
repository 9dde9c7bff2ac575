#!/usr/bin/env bash
# Sets up .venv, then builds, serves or tests the site. Further arguments go to that step.
set -euo pipefail
cd "$(dirname "$0")"

fail() {
  echo "$1" >&2
  exit 2
}

step=build
case "${1:-}" in
  build | serve | test) step=$1 && shift ;;
  "" | -*) ;;
  *) fail "usage: ./site-build.sh [build | serve | test] [ARGUMENT...]" ;;
esac

needed=$(sed -n 's/.*"node": ">=\([0-9.]*\)".*/\1/p' package.json)
found=$(node --version 2>/dev/null) || fail "Rollbook needs Node $needed or later, and there is no \`node\` on PATH."
printf '%s\n' "v$needed" "$found" | sort -V -c 2>/dev/null ||
  fail "Rollbook needs Node $needed or later, and this is $found."

if [ ! -x .venv/bin/python ]; then
  for python in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python} ""; do
    [ -n "$python" ] || fail "Rollbook needs Python 3.11 or later, on PATH or in \$PYTHON."
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
  done
  "$python" -m venv .venv || { rm -rf .venv && fail "Python could not make .venv. On Debian, install python3-venv."; }
fi

extras=""
[ "$step" != test ] || extras="[test]"
stamp=".venv/installed$extras"
if ! cmp -s pyproject.toml "$stamp"; then
  echo "Installing Python packages into .venv" >&2
  .venv/bin/python -m pip install --quiet --editable ".$extras"
  cp pyproject.toml "$stamp"
fi

if [ "$step" = test ]; then
  # Where PYTHONDONTWRITEBYTECODE is set, each command that a test starts would compile the engine again.
  .venv/bin/python -m compileall -q engine macros
  exec .venv/bin/python -m pytest --numprocesses auto --maxprocesses 4 "$@"
fi
exec .venv/bin/rollbook "$step" "$@"
