layer_sources = files(
  'display-text.c',
  'errand.c',
  'error.c',
  'file-batch.c',
  'file.c',
  'habits.c',
  'i18n.c',
  'mount.c',
  'options.c',
  'parallel.c',
  'run-length.c',
  'text-file.c',
  'text.c',
)
layer_dependencies = [gio]
