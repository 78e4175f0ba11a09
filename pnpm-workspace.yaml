packages:
  - packages/*
  - apps/*
  - checks

allowBuilds:
  # It ships a binary for every usual platform, so nothing needs compiling.
  classic-level: false
