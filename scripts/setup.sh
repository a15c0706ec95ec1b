# shellcheck shell=bash
# Sourced by the other scripts: makes sure of the four toolchains, a browser, and of a Python that has numpy.

missing=()
command -v python3 >/dev/null && python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
command -v javac >/dev/null || missing+=(default-jdk-headless)
command -v g++ >/dev/null || missing+=(g++)
command -v node >/dev/null || missing+=(nodejs)
command -v chromium chromium-browser google-chrome >/dev/null || missing+=(chromium)
if [ ${#missing[@]} -gt 0 ]; then
  if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
    echo "The tests use real toolchains and a browser. Install these first (Debian's names): ${missing[*]}" >&2
    exit 1
  fi
  apt-get update -qq
  apt-get install -y -qq "${missing[@]}"
fi

if ! python3 -c 'import numpy' 2>/dev/null; then
  if ! target/numpy/bin/python3 -c 'import numpy' 2>/dev/null; then
    python3 -m venv target/numpy
    target/numpy/bin/pip install --quiet numpy
  fi
  PATH="$PWD/target/numpy/bin:$PATH"
fi
