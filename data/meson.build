template_resources = gnome.compile_resources('template-resources', 'templates.gresource.xml')
if gui
  data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml')
endif

install_data('qipan.xsd', 'duel.library.xml',
             'hex-shapes.library.xml',
             'square-shapes.library.xml',
             'starter.library.xml')
install_subdir('samples', install_dir: get_option('datadir') / 'qipan')
install_subdir('games', install_dir: get_option('datadir') / 'qipan')
