# web/docs.py adds the folders and the navigation, which it finds from docs/.
site_name: Vektos
site_url: http://localhost/docs/ # only its path is used, by the 404 page
theme:
  name: null
  custom_dir: theme
  static_templates: [404.html]
plugins: [] # the server searches
hooks: [hooks.py]
markdown_extensions:
  - sane_lists
validation:
  anchors: warn
