layer_sources = files(
  'image-decoder.c',
  'image-process.c',
  'image-time-limit.c',
  'jpeg-check.c',
  'native.c',
  'png-encoder.c',
)
gui_sources = files(
  'desktop/desktop.c',
)
