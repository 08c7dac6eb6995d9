layer_sources = files(
  'error.c',
  'file.c',
  'i18n.c',
  'options.c',
  'text.c',
)
