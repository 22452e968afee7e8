- id: holdfast
  name: holdfast check
  description: Stops a commit that the Holdfast webhook would refuse. Needs a JDK 17 or newer.
  language: script
  entry: holdfast check --base HEAD
  args: [.]
  # A deleted file is a change too, and pre-commit names none.
  pass_filenames: false
  always_run: true
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
