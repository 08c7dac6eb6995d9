layer_sources = files(
  'animation.c',
  'camera.c',
  'face.c',
  'figure-parts.c',
  'figure.c',
  'image.c',
  'layout.c',
  'look.c',
  'marks.c',
  'mesh.c',
  'model-choice.c',
  'model-file.c',
  'models.c',
  'pick.c',
  'picture.c',
  'piece-look.c',
  'pose.c',
  'props.c',
  'rim.c',
  'ring.c',
  'scene.c',
  'shape.c',
)

# These draw, with Cairo and OpenGL, so only the windows and the web player link them.
drawing_sources = files(
  'art/emblems.c',
  'art/face.c',
  'art/icon.c',
  'art/image.c',
  'art/paint.c',
  'art/patterns.c',
  'art/picture.c',
  'art/shape.c',
  'art/thumbnail.c',
  'gl/atlas.c',
  'gl/buffer.c',
  'gl/ground.c',
  'gl/pattern-textures.c',
  'gl/program.c',
  'gl/render-target.c',
  'gl/renderer.c',
  'gl/scenery.c',
)
drawing_sources += embedded['shaders']
if not is_web
  drawing_sources += files('gl/offscreen.c')
endif
