layer_sources = files(
  'error.c',
  'file.c',
  'i18n.c',
  'options.c',
  'parallel.c',
  'run-length.c',
  'text.c',
)
