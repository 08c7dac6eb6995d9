layer_sources = files(
  'validate.c',
)
