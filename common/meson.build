# Each layer is a library that may use only those before it. tests/meson.build links each without
# the later ones to prove it.
layers = []
below = declare_dependency(include_directories: '.', dependencies: glib)

core_layers = ['base', 'grid', 'model', 'rules', 'formats', 'analysis']
foreach name : core_layers + (gui ? ['render', 'play'] : [])
  layer_dependencies = []
  subdir(name)
  library = static_library('qipan-' + name, layer_sources,
                           dependencies: [below, layer_dependencies])
  layers += {'name': name, 'library': library, 'uses': [below, layer_dependencies]}
  below = declare_dependency(link_with: library, dependencies: [below, layer_dependencies])
  set_variable(name + '_dep', below)
endforeach
