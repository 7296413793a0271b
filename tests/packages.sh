# shellcheck shell=bash
# Sourced from the top of the project: what the tests need.
source deploy/packages.sh

need_test_packages() {
  need_build_packages
  need_library check check
  need_program python3
  python3 -c 'import os, sysconfig; os.stat(sysconfig.get_path("include") + "/Python.h")' 2>/dev/null ||
    missing+=(python3-dev)
  need_program curl
  need_program dot graphviz
  need_program haproxy
  need_program node nodejs
  need_program npm
  need_program "${CHROMIUM:-chromium}" chromium
  # npm needs them to reach its registry, and only recommends them.
  command -v npm >/dev/null || need_program update-ca-certificates ca-certificates
}

# install_node_packages FOLDER
install_node_packages() {
  [[ $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] ||
    npm ci --prefix "$1" --no-audit --no-fund --loglevel=error
}
