layer_sources = files(
  'error.c',
  'file.c',
  'i18n.c',
  'options.c',
  'run-length.c',
  'text.c',
)
