# libclang has no pkg-config file, and lies beside the LLVM that llvm-config describes.
libclang = [clang, cc.find_library('clang', dirs: llvm_facts[2])]

dialect_sources = files(
  'dialect.c',
  'order.c',
  'sdas.c',
  'sdcc.c',
  'sdcc_fields.c',
  'sdcc_keywords.c',
  'sdcc_repair.c',
  'sdcc_varargs.c',
  'source.c',
  'tree.c',
  'vircon32.c',
  'vircon32_assembly.c',
  'vircon32_meaning.c',
  'vircon32_syntax.c',
)
dialect = declare_dependency(
  link_with: static_library(
    'dialect',
    dialect_sources,
    include_directories: root,
    dependencies: [glib, libclang],
  ),
  dependencies: [glib, libclang],
)
