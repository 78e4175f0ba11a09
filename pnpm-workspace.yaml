packages:
  - packages/*
  - apps/*
  - checks
  - deploy

allowBuilds:
  # It ships a binary for every usual platform, so nothing needs compiling.
  classic-level: false

overrides:
  # knip runs on Node 20, but pins a release of this that asks for 22.
  knip>strip-json-comments: 5.0.3
