layer_sources = files(
  'level-loader.c',
  'level-reader.c',
  'level-writer.c',
  'record-reader.c',
  'record-writer.c',
  'xml-escape.c',
  'xml-stream.c',
)
layer_dependencies = [libxml, gio]
