layer_sources = files(
  'image-decoder.c',
  'image-process.c',
  'image-time-limit.c',
  'jpeg-check.c',
  'native.c',
  'png-encoder.c',
)
layer_dependencies = [gio, pixbuf, libjpeg]

# Text and sound, which only the windows need.
desktop_sources = files(
  'desktop/background-images.c',
  'desktop/desktop.c',
  'desktop/text.c',
)
if gui and openal.found()
  desktop_sources += files('desktop/audio.c')
endif
