- id: vektos
  name: vektos grade
  description: Finds code that ignores the design system.
  language: python
  entry: vektos grade
  files: '(?i)\.(tsx?|jsx?|[cm]js|s?css|sass)$|(^|/)vektos(\.toml|-baseline\.json)$'
  # The whole project, because a value may be written in one file and used in another.
  pass_filenames: false
