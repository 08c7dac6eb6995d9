layer_sources = files(
  'audio-decoder.c',
  'image-decoder.c',
  'image-process.c',
  'image-time-limit.c',
  'jpeg-check.c',
  'native.c',
  'png-encoder.c',
)
layer_dependencies = [gio, pixbuf, libjpeg, sndfile]

# Text and sound, which only the windows need.
desktop_sources = files(
  'desktop/background-images.c',
  'desktop/desktop.c',
  'desktop/text.c',
)
if gui and openal.found()
  desktop_sources += files('desktop/audio-buffer.c', 'desktop/audio.c', 'desktop/music-output.c')
endif
