subdir('sound')
subdir('vdp')

hw_sources += files(
  'bios/bios.c',
  'bios/console.c',
  'bios/entries.c',
  'bios/keys.c',
  'bios/rom.c',
  'bios/video.c',
  'checks.c',
  'clock.c',
  'config.c',
  'cpu.c',
  'debug_device.c',
  'dump.c',
  'input.c',
  'layout.c',
  'mapper.c',
  'msx.c',
  'ports.c',
  'slots.c',
)
toolchain_sources += files(
  'toolchain/sdas.c',
  'toolchain/sdcc.c',
  'toolchain/sdcc_fields.c',
  'toolchain/sdcc_keywords.c',
  'toolchain/sdcc_repair.c',
  'toolchain/sdcc_varargs.c',
)
project_sources += files('toolchain/js_settings.c', 'toolchain/project.c')
