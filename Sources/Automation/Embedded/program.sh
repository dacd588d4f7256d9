#!/usr/bin/env bash
# Prints the path of the tagbench that this repository is pinned to, installing it and its models if need be.
# Each side of a gate runs its own copy of this file, so an upgrade is judged like any other change.
set -euo pipefail

version=@VERSION@ # a tag of tagbench's repository
source=@SOURCE@

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

# Builds a package once, and keeps it unpacked in the cache, beside any other version.
install_pinned() {
  local folder=${XDG_CACHE_HOME:-$HOME/.cache}/tagbench-programs/$version needs
  if [[ ! -d $folder ]]; then
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    git -c credential.https://github.com.helper='!gh auth git-credential' -c advice.detachedHead=false \
      clone --quiet --depth 1 --branch "$version" -- "$source" "$work/source"
    "$work/source/scripts/package" --out "$work" >&2
    dpkg-deb --raw-extract "$work"/*.deb "$work/unpacked"
    mkdir -p "${folder%/*}"
    mv -T "$work/unpacked" "$folder"
  fi
  needs=$(sed -n 's/^Depends: //p' "$folder/DEBIAN/control")
  if ! dpkg-checkbuilddeps -I -d "$needs" /dev/null 2>/dev/null; then
    as_root apt-get -qq update >&2
    as_root apt-get -qq satisfy --no-install-recommends "$needs" >&2
  fi
  program=$folder/usr/bin/tagbench
}

program=${TAGBENCH_RUNNING:-$(command -v tagbench || true)}
[[ $program && $("$program" --version) == "tagbench $version" ]] || install_pinned

# Each of these skips what is there. With an older libheif, most photos can still be read.
set_up() { [[ ! -x $program-setup-$1 ]] || "$program-setup-$1" "${@:2}" >&2; }
setting() { tr -d ' \n' <tagbench.json | sed -n "s/.*\"$1\":\"\([^\"]*\)\".*/\1/p"; }
if [[ -z $(setting observations) ]]; then set_up heif || true; fi
if [[ $(setting engine) == neural && -z $(setting models) ]]; then set_up neural; fi
case $(setting garment-model) in
  '' | none) ;;
  *) set_up garment-model ;;
esac

if [[ ${GITHUB_PATH-} && -z ${TAGBENCH_RUNNING-} ]]; then dirname "$program" >>"$GITHUB_PATH"; fi
echo "$program"
