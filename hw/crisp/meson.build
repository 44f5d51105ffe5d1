hw_sources += files(
  'angle.c',
  'collide.c',
  'draw.c',
  'glyph.c',
  'hitbox/avx2.c',
  'hitbox/avx512.c',
  'hitbox/hitbox.c',
  'hitbox/portable.c',
  'machine.c',
  'port.c',
  'rules.c',
  'screen.c',
  'tones.c',
)
toolchain_sources += files('toolchain/games.c')
project_sources += files('toolchain/project.c')
