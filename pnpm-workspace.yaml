packages:
  - packages/*
  - apps/*
  - checks
