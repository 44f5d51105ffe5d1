# The one list of machines. Each is a folder, whose meson.build adds to the three lists of sources.
machines = ['crisp', 'gba', 'msx', 'snes', 'vircon32']

hw_sources = files('rules.c', 'wave.c') # The chips, which use neither core/ nor GLib.
toolchain_sources = [] # For the compiler.
project_sources = [] # For `goldcart init`.
each_machine = '-DEACH_MACHINE(X)='
foreach name : machines
  subdir(name)
  each_machine += 'X(' + name + ')'
endforeach

hw = declare_dependency(
  link_with: static_library(
    'hw',
    hw_sources,
    'list.c',
    c_args: each_machine,
    include_directories: root,
    dependencies: libm,
  ),
  include_directories: root,
  dependencies: libm,
)
