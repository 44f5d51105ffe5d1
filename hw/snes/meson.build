hw_sources += files(
  'audit.c',
  'bus.c',
  'cpu.c',
  'dma.c',
  'dump.c',
  'interrupts.c',
  'layout.c',
  'machine.c',
  'ports.c',
  'ppu.c',
  'render.c',
  'rules.c',
  'sprites.c',
  'tiles.c',
)
toolchain_sources += files('toolchain/toolchain.c')
project_sources += files('toolchain/project.c')
