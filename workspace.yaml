load_from:
  - python_module: vektos_pipeline.definitions
