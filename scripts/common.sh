# Sourced by scripts whose opening comment is their help text.
# shellcheck shell=bash
set -euo pipefail

say() { echo "${0##*/}: $*" >&2; }

# Ends with status 2, as tagbench does for wrong usage.
fail() {
  say "$@"
  exit 2
}

show_help() {
  sed -n '/^# shellcheck /d; 2,/^[^#]/s/^# \{0,1\}//p' "$0"
  exit 0
}

# read_options 'NAME...' ARGUMENT...: sets $NAME from --NAME VALUE or --NAME=VALUE. A name that ends in ! is a
# switch, set to 1. Whatever follows a lone -- is left in $passed_on.
read_options() {
  local known=" $1 " option
  shift
  passed_on=()
  while (($#)); do
    option=${1%%=*}
    option=${option#--}
    if [[ $1 == -- ]]; then
      # shellcheck disable=SC2034  # for the caller
      passed_on=("${@:2}")
      return
    elif [[ $1 == --help || $1 == -h ]]; then
      show_help
    elif [[ $1 == "--$option" && $known == *" $option! "* ]]; then
      printf -v "$option" 1
    elif [[ $1 != --* || $known != *" $option "* ]]; then
      fail "unknown argument '$1'. See --help."
    elif [[ $1 == *=?* ]]; then
      printf -v "$option" %s "${1#*=}"
    elif [[ $1 != *= && -n ${2-} ]]; then
      printf -v "$option" %s "$2"
      shift
    else
      fail "--$option needs a value. See --help."
    fi
    shift
  done
}

# Sets $work to a temporary folder that is removed at exit.
make_work_folder() {
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
}

require() {
  local tool
  for tool; do command -v "$tool" >/dev/null || fail "$tool is not installed. Install it and run this again."; done
}

# git, with an identity for machines that have none.
bot_email=tagbench@localhost
git_as_bot() {
  GIT_AUTHOR_NAME=tagbench GIT_AUTHOR_EMAIL=$bot_email GIT_COMMITTER_NAME=tagbench GIT_COMMITTER_EMAIL=$bot_email \
    git "$@"
}
