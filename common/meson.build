# Each layer is a library that may use only those before it. tests/meson.build links each without
# the later ones to prove it.
layers = []
below = declare_dependency(include_directories: '.', dependencies: glib)

foreach name : ['base', 'grid', 'model', 'rules', 'formats', 'analysis'] + (gui ? ['render', 'play'] : [])
  layer_dependencies = []
  layer_resources = []
  subdir(name)

  uses = [below, layer_dependencies]
  library = static_library('qipan-' + name, layer_sources, dependencies: uses)
  layers += {'name': name, 'library': library, 'uses': uses}

  # Resources register themselves, so the linker would drop them from an ordinary library.
  resources = []
  if layer_resources.length() > 0
    resources = static_library('qipan-' + name + '-resources', layer_resources, dependencies: gio)
  endif
  below = declare_dependency(link_with: library, link_whole: resources, dependencies: uses)
  set_variable(name + '_dep', below)
endforeach
