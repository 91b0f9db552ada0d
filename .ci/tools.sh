# shellcheck shell=bash
# Source this file to install the linters and the real editors, and to put them
# in the environment. They are kept outside the checkout and installed once.
# It needs micromamba, and Debian's apt-get if Chromium is missing.

snakels_tools=${XDG_CACHE_HOME:-$HOME/.cache}/snakels-tools

# conda_env NAME PACKAGE... installs the packages in a folder of their own,
# again whenever the list changes.
conda_env() {
  local prefix=$snakels_tools/$1
  shift
  if [[ -f $prefix/.installed && $(<"$prefix/.installed") == "$*" ]]; then
    return
  fi
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" &&
    echo "$*" >"$prefix/.installed"
}

# debian_program NAME ARGUMENT... runs apt-get install if there is no program of that name.
debian_program() {
  if ! command -v "$1" >/dev/null; then
    shift
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
  fi
}

conda_env linters golangci-lint=2.12.2 lua-language-server=3.17.1 selene=0.29.0 shellcheck=0.11.0 stylua=2.5.2 &&
  conda_env nvim-0.11 nvim=0.11.3 &&
  conda_env nvim-0.12 nvim=0.12.2 &&
  conda_env code-server code-server=4.114.0 &&
  debian_program chromium chromium fonts-liberation ||
  return

export PATH=$PATH:$snakels_tools/linters/bin
export NVIM_OLDEST=$snakels_tools/nvim-0.11/bin/nvim
export NVIM_NEWEST=$snakels_tools/nvim-0.12/bin/nvim
export CODE_SERVER=$snakels_tools/code-server/bin/code-server
