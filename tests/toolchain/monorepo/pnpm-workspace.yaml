packages:
  - apps/*
  - packages/*
catalog:
  react: 19.3.1
  react-dom: 19.3.1
