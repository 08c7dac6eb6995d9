# Each layer is a library that may use only those before it. tests/meson.build links each without
# the later ones to prove it.
layer_names = ['base', 'grid', 'model', 'rules', 'formats', 'analysis']
if gui
  layer_names += ['render', 'play']
endif

layers = []
resources = []
below = declare_dependency(include_directories: '.', dependencies: glib)
foreach name : layer_names
  layer_dependencies = []
  subdir(name)

  uses = [below, layer_dependencies]
  library = static_library('qipan-' + name, layer_sources, dependencies: uses)
  layers += {'name': name, 'library': library, 'uses': uses}
  below = declare_dependency(link_with: library, dependencies: uses)

  # Resources register themselves, so the linker would drop them from a library.
  set_variable(name + '_dep', declare_dependency(sources: resources, dependencies: below))
endforeach
all_layers = below
