layer_sources = files(
  'image-decoder.c',
  'image-process.c',
  'image-time-limit.c',
  'jpeg-check.c',
  'native.c',
  'png-encoder.c',
)
gui_sources = files(
  'desktop/audio.c',
  'desktop/background-images.c',
  'desktop/desktop.c',
  'desktop/text.c',
)
