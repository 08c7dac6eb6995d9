write_schema = executable('write-schema', 'write-schema.c', dependencies: core_dep)
