inih = dependency('inih', include_type: 'system')
if cc.has_function('XXH3_64bits_withSeed_dispatch', prefix: '#include <xxh_x86dispatch.h>', dependencies: xxhash)
  xxhash = declare_dependency(compile_args: '-DGOLDCART_XXH_DISPATCH', dependencies: xxhash)
endif

# The layers, from the bottom up, and what each may use. A layer is a folder, whose meson.build sets
# `sources`. docs/architecture.md says what each is for.
layers = {'hw': hw, 'glib': glib, 'inih': inih, 'libpng': libpng, 'xxhash': xxhash, 'zlib': zlib}
foreach layer : [
  ['base', ['glib']],
  ['golden', ['base', 'libpng', 'xxhash', 'zlib']],
  ['backend', ['golden', 'hw']],
  ['run', ['backend']],
  ['compile', ['run']],
  ['project', ['backend', 'inih']],
  ['result', ['backend']],
  ['replay', ['project', 'result']],
  ['report', ['replay']],
  ['fuzz', ['replay']],
  ['runner', ['compile', 'report']],
  ['play', ['runner']],
  ['cli', ['fuzz', 'play']],
]
  name = layer[0]
  subdir(name)
  below = []
  foreach used : layer[1]
    below += layers[used]
  endforeach
  library = static_library(
    name,
    sources,
    include_directories: root,
    dependencies: below,
    # Each access to the hardware goes through several files of run/, so they are compiled as one.
    override_options: name == 'run' ? ['unity=on', 'unity_size=99'] : [],
  )
  layers += {name: declare_dependency(link_with: library, include_directories: root, dependencies: below)}
  # Nothing loads this. It fails to link if the layer calls anything that it may not use.
  shared_library(name + '-alone', link_whole: library, dependencies: below)
endforeach
core = layers['cli']

# The machines' toolchains are found through weak symbols, so they are linked whole.
toolchains = declare_dependency(
  link_whole: static_library(
    'toolchains',
    dialect_sources + toolchain_sources,
    dependencies: [layers['golden'], hw, libclang],
  ),
  dependencies: [layers['golden'], hw, libclang],
)
project_kinds = declare_dependency(
  link_whole: static_library('project-kinds', project_sources, dependencies: layers['project']),
)
compiler = declare_dependency(
  link_whole: static_library('compiler', compiler_sources, dependencies: [layers['compile'], libclang]),
  dependencies: [layers['compile'], toolchains],
)
commands = declare_dependency(
  link_whole: static_library(
    'commands',
    goldcart_sources,
    c_args: '-DGOLDCART_VERSION="@0@"'.format(meson.project_version()),
    dependencies: core,
  ),
  dependencies: [core, project_kinds],
)
