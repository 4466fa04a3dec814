# shellcheck shell=bash
# What the checks share. They source this from the root of the checkout.

# The jars that other projects depend on.
# shellcheck disable=SC2034
libraries=cellwar-core,cellwar-testkit,rules-cellwar,rules-tactics,rules-durak,rules-seabattle,rules-cubes,testkit-cellwar,testkit-tactics

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "FAILED: $1" >&2
    exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
    "$@" >"$scratch/output" 2>&1 || {
        tail -n 60 "$scratch/output" >&2
        fail "$*"
    }
}
