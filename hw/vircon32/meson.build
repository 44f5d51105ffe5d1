hw_sources += files(
  'arithmetic.c',
  'font.c',
  'gpu.c',
  'machine.c',
  'row.c',
  'rules.c',
  'screen.c',
  'spu.c',
  'wave.c',
)
toolchain_sources += files(
  'toolchain/assembly.c',
  'toolchain/cartridge.c',
  'toolchain/dialect.c',
  'toolchain/meaning.c',
  'toolchain/syntax.c',
  'toolchain/tile_map.c',
)
project_sources += files('toolchain/project.c')
