project('qipan', 'c',
  version: '0.1.0',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
fs = import('fs')
gnome = import('gnome')

# A cross build with Emscripten makes only the web player. `./dev web` runs it.
is_web = host_machine.system() == 'emscripten'
gui = get_option('gui') and not is_web

add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-DG_LOG_DOMAIN="Qipan"',
  '-DQP_VERSION="@0@"'.format(meson.project_version()),
  '-DQP_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DQP_DATA_DIR="@0@"'.format(get_option('prefix') / get_option('datadir')),
  # Debian 12 is the oldest system that we support, so newer API is a compile error.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wfloat-conversion',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks take what their signal gives, and tables leave defaults out.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
jansson = dependency('jansson', version: '>= 2.14', include_type: 'system')
libzip = dependency('libzip', include_type: 'system')
zlib = dependency('zlib', include_type: 'system')
libxml = dependency('libxml-2.0', version: '>= 2.9.14', include_type: 'system')
zstd = dependency('libzstd', include_type: 'system')
libm = cc.find_library('m', required: false)
# Only cglm's inline functions are used, so there is nothing to link.
cglm = dependency('cglm', include_type: 'system').partial_dependency(compile_args: true)
if is_web
  cairo = [dependency('cairo', include_type: 'system'), dependency('pixman-1')]
else
  gio = dependency('gio-2.0', include_type: 'system')
  pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
  libjpeg = dependency('libjpeg', include_type: 'system')
  sndfile = dependency('sndfile', version: '>= 1.1', include_type: 'system')
endif
if gui
  gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
  adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
  epoxy = dependency('epoxy', include_type: 'system')
  cairo = dependency('cairo', include_type: 'system')
  pangocairo = dependency('pangocairo', include_type: 'system')
  openal = dependency('openal', required: get_option('sound'), include_type: 'system')
  add_project_arguments('-DQP_HAS_OPENAL=@0@'.format(openal.found().to_int()), language: 'c')
  # Under X11, GTK does not say which keyboard layout is active, so the server is asked.
  x11 = dependency('x11', required: false, include_type: 'system')
  has_x11 = x11.found() and dependency('gtk4-x11', required: false).found()
  add_project_arguments('-DQP_HAS_X11=@0@'.format(has_x11.to_int()), language: 'c')
endif

subdir('data')
subdir('common')
if is_web
  subdir('player/web')
  subdir('tests/web')
  subdir_done()
endif
subdir('editor')
if gui
  subdir('player')
endif
subdir('po')
if get_option('tests')
  subdir('tests')
endif
