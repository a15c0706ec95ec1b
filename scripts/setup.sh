# shellcheck shell=bash
# Sourced by the other scripts: finds the toolchains that scripts/provision installed, and numpy.

if [ -x target/toolchains/bin/kotlinc ]; then
  export LOCKJUDGE_KOTLIN=${LOCKJUDGE_KOTLIN:-$PWD/target/toolchains/bin/kotlinc}
  export LOCKJUDGE_GO=${LOCKJUDGE_GO:-$PWD/target/toolchains/bin/go}
fi

if [ -x target/python-3.13/bin/python3 ]; then
  export LOCKJUDGE_PYTHON312=$PWD/target/python-3.12/bin/python3
  export LOCKJUDGE_PYTHON313=$PWD/target/python-3.13/bin/python3
fi
if [ -x target/jdk-25/bin/javac ]; then
  export LOCKJUDGE_JDK25=$PWD/target/jdk-25/bin/javac
fi

if ! python3 -c 'import numpy' 2>/dev/null; then
  if target/numpy/bin/python3 -c 'import numpy' 2>/dev/null ||
    { python3 -m venv target/numpy && target/numpy/bin/pip install --quiet numpy; }; then
    PATH="$PWD/target/numpy/bin:$PATH"
  fi
fi
