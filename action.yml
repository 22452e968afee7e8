name: Holdfast check
description: Fails a pull request that the Holdfast webhook would refuse after the merge. Needs Java 17 or newer.
inputs:
  paths:
    description: The files and folders to check, one a line.
    default: .
  base:
    description: The Git revision to compare with. On a pull request, checked out with fetch-depth 2, the default is its target.
    default: HEAD^1
  options:
    description: Further flags of holdfast check, separated by spaces or lines.
    default: ''
  archive:
    description: The URL of a release archive. Without one, Holdfast is built from this action's source.
    default: ''
runs:
  using: composite
  steps:
    # Inputs go through variables, so that none is read as shell code.
    - shell: bash
      env:
        CHECK_PATHS: ${{ inputs.paths }}
        CHECK_BASE: ${{ inputs.base }}
        CHECK_OPTIONS: ${{ inputs.options }}
        CHECK_ARCHIVE: ${{ inputs.archive }}
      run: |
        home=$GITHUB_ACTION_PATH
        if [ -n "$CHECK_ARCHIVE" ]; then
          home=$(mktemp -d "$RUNNER_TEMP/holdfast.XXXXXX")
          curl -fsSL --retry 3 --url "$CHECK_ARCHIVE" | tar -xz --strip-components=1 -C "$home"
        fi
        paths=()
        while read -r path; do
          [ -z "$path" ] || paths+=("$path")
        done <<<"$CHECK_PATHS"
        set -f
        "$home/holdfast" check --base="$CHECK_BASE" -o github $CHECK_OPTIONS -- "${paths[@]}"
