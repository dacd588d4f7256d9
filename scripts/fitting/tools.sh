# Sourced by the scripts that fit weights on the image model's embeddings.
# shellcheck shell=bash
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
tools=$root/.build/fitting

# Prints the path of one of the package's programs, which it builds.
program() {
  swift build --package-path "$root" --product "$1" >&2
  echo "$root/.build/debug/$1"
}

# fit MODULE ARGUMENT...: runs a Python module of scripts, with the model and the libraries that it needs.
fit() {
  [[ ${TAGBENCH_GARMENT_MODEL-} ]] || "$root/scripts/setup-garment-model"
  [[ -d $tools ]] || python3 -m venv "$tools"
  "$tools/bin/pip" install --quiet --disable-pip-version-check --requirement "$root/scripts/fitting-requirements.txt"
  PYTHONPATH=$root/scripts PYTHONDONTWRITEBYTECODE=1 "$tools/bin/python" -m "$@" \
    --embed "$(program fitting-embed)" --cache "$tools/embeddings"
}
