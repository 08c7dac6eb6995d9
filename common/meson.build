# Each layer is a library that may use only those before it, and the outside libraries that it adds.
# tests/meson.build links each without the later ones to prove it.
layer_names = ['base', 'grid', 'model', 'rules', 'formats', 'analysis', 'render', 'play', 'games']
if not is_web
  layer_names += 'platform'
endif

layers = []
below = declare_dependency(include_directories: '.', dependencies: glib)
foreach name : layer_names
  layer_dependencies = []
  subdir(name)

  uses = [below, layer_dependencies]
  library = static_library('qipan-' + name, layer_sources, dependencies: uses)
  layers += {'name': name, 'library': library, 'uses': uses}
  below = declare_dependency(link_with: library, dependencies: uses)
  set_variable(name + '_dep', below)
endforeach

# Everything that needs no display. The layers find the games through the registry.
registry = static_library('qipan-registry', registry_source, c_args: registry_args,
                          dependencies: games_dep)
core_dep = declare_dependency(link_with: registry, dependencies: below)

if not gui and not is_web
  subdir_done()
endif

drawing_uses = [render_dep, cairo, is_web ? [] : epoxy]
drawing = static_library('qipan-drawing', drawing_sources, dependencies: drawing_uses)
layers += {'name': 'drawing', 'library': drawing, 'uses': drawing_uses}
if is_web
  subdir_done()
endif

desktop_uses = [core_dep, declare_dependency(link_with: drawing), drawing_uses, pangocairo, openal]
desktop_dep = declare_dependency(
  link_with: static_library('qipan-desktop', desktop_sources, dependencies: desktop_uses),
  dependencies: desktop_uses,
)

subdir('widgets')
