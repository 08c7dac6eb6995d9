editor_includes = include_directories('.')

subdir('cli')
