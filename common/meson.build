# Each folder is a library.
layer_names = ['base', 'grid', 'model', 'rules', 'formats', 'analysis', 'render', 'play', 'games',
               'platform', 'widgets']

external = declare_dependency(
  include_directories: '.',
  dependencies: [glib, gio, jansson, libxml, libzip, zlib, pixbuf, libjpeg, zstd,
                 libm, epoxy, pangocairo, cglm, gtk, x11, openal, dl],
)

libraries = []
foreach name : layer_names
  gui_sources = []
  subdir(name)
  libraries += static_library('qipan-' + name, layer_sources, gui_sources, dependencies: external)
endforeach

registry = static_library('qipan-registry', registry_source, c_args: registry_args, dependencies: external)
core_dep = declare_dependency(link_with: [libraries, registry], dependencies: external)
widgets_dep = declare_dependency(sources: [widget_resources, data_resources], dependencies: core_dep)
