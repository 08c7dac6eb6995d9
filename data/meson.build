embed = find_program('embed.sh')

library_files = files(
  'duel.library.xml',
  'hex-shapes.library.xml',
  'square-shapes.library.xml',
  'starter.library.xml',
)
sample_files = files(
  'samples/bee-cellar.level.xml',
  'samples/classic-reversi.level.xml',
  'samples/coven.level.xml',
  'samples/first-blood.level.xml',
  'samples/first-duel.level.xml',
  'samples/frost-hollow.level.xml',
  'samples/game.xml',
  'samples/goat-ledge.level.xml',
  'samples/honeycomb.level.xml',
  'samples/keystone.level.xml',
  'samples/loading-bay.level.xml',
  'samples/river-gate.level.xml',
  'samples/ten-by-ten.level.xml',
  'samples/toll-gate.level.xml',
  'samples/witch-marsh.level.xml',
)
shader_files = files(
  'shaders/backdrop.glsl',
  'shaders/decal.glsl',
  'shaders/far-ground.glsl',
  'shaders/frame.glsl',
  'shaders/grid.glsl',
  'shaders/lighting.glsl',
  'shaders/mark-kinds.glsl',
  'shaders/marks.glsl',
  'shaders/model.glsl',
  'shaders/smoothing.glsl',
  'shaders/sprite.glsl',
  'shaders/terrain.glsl',
)

embedded = {}
foreach name, table : {
  'libraries': ['/org/qipan', library_files],
  'samples': ['/org/qipan/samples', sample_files],
  'shaders': ['shaders', shader_files],
}
  embedded += {name: custom_target(
    input: table[1], output: name + '.c', capture: true,
    command: [embed, 'qp_embedded_' + name, table[0], '@INPUT@'])}
endforeach

datadir = get_option('datadir')
merged_files = []
programs = gui ? ['qipan', 'qipan-editor', 'qipan-player'] : ['qipan']

install_data('qipan.xsd', library_files)
if get_option('web_runtime') != ''
  install_data(get_option('web_runtime'), rename: 'qipan-player.html',
               install_dir: datadir / 'qipan/web')
endif
install_subdir('samples', install_dir: datadir / 'qipan')
install_subdir('../docs', install_dir: datadir / 'doc/qipan', strip_directory: true)
foreach program : programs
  install_man('man' / program + '.1')
  install_data('completion' / program, install_dir: datadir / 'bash-completion/completions')
endforeach

if not gui
  subdir_done()
endif

data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml')

install_subdir('games', install_dir: datadir / 'qipan')
foreach context : ['apps', 'mimetypes']
  install_subdir('icons/scalable' / context, install_dir: datadir / 'icons/hicolor/scalable')
endforeach

i18n = import('i18n')
po_dir = meson.project_source_root() / 'po'
foreach id : ['org.qipan.Editor', 'org.qipan.Player']
  merged_files += i18n.merge_file(
    input: 'desktop' / id + '.desktop.in', output: id + '.desktop', type: 'desktop',
    po_dir: po_dir, install: true, install_dir: datadir / 'applications')
  merged_files += i18n.merge_file(
    input: 'desktop' / id + '.metainfo.xml.in', output: id + '.metainfo.xml',
    po_dir: po_dir, install: true, install_dir: datadir / 'metainfo')
endforeach
merged_files += i18n.merge_file(
  input: 'desktop/qipan.mime.xml.in', output: 'qipan.xml',
  po_dir: po_dir, install: true, install_dir: datadir / 'mime/packages')

# A desktop reads these caches and not the files. A system without a tool has no cache to refresh.
gnome.post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache',
                                      required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
