packages:
  - packages/*
  - apps/*
  - checks
  - deploy

allowBuilds:
  # It ships a binary for every usual platform, so nothing needs compiling.
  classic-level: false
