project(
  'goldcart',
  ['c', 'cpp'],
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['buildtype=debugoptimized', 'warning_level=2', 'werror=true'],
)

cc = meson.get_compiler('c')
foreach compiler : [cc, meson.get_compiler('cpp')]
  # clang builds the fuzzers.
  least = compiler.get_id() == 'clang' ? '22' : '16'
  if compiler.version().version_compare('< ' + least)
    error('goldcart needs GCC 16 or clang 22; name one in CC and CXX. Found', compiler.version())
  endif
endforeach

# These are flags because Debian 12's Meson does not know the standards by name.
add_project_arguments('-std=c++23', language: 'cpp')
add_project_arguments(
  '-std=c23',
  '-D_GNU_SOURCE',
  '-ffp-contract=off',
  '-fno-semantic-interposition',
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-missing-field-initializers',
    '-Wno-sign-conversion',
  ),
  language: 'c',
)

root = include_directories('.')
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
libm = cc.find_library('m')
libpng = dependency('libpng', include_type: 'system')
zlib = dependency('zlib')
xxhash = dependency('libxxhash')

# core/compile/clang/clang.cpp uses clang's C++ interface, which changes with each release.
llvm_config = find_program('llvm-config-22', 'llvm-config', version: ['>= 22', '< 23'])
llvm_facts = run_command(
  llvm_config,
  ['--bindir', '--includedir', '--libdir', '--version'],
  check: true,
).stdout().split('\n')
llvm = declare_dependency(
  compile_args: ['-isystem', llvm_facts[1]],
  dependencies: cc.find_library('LLVM-' + llvm_facts[3].split('.')[0], dirs: llvm_facts[2]),
)
clang_headers = run_command(llvm_facts[0] / 'clang', '-print-resource-dir', check: true).stdout().strip() / 'include'

subdir('hw')
subdir('core')

# The programs are made here, so that they are at the top of the build. A test that runs goldcart
# depends on `programs`, and one that runs a shipped game on `game_assets` too.
goldcart = executable('goldcart', dependencies: commands, install: true)
programs = [
  goldcart,
  executable(
    'goldcart-compile',
    dependencies: compiler,
    link_language: 'cpp',
    install: true,
    install_dir: program_folder,
  ),
]
libzip = dependency('libzip', include_type: 'system', required: get_option('import'))
sdl = dependency('sdl2', version: '>= 2.0.22', include_type: 'system', required: get_option('play'))
foreach name, parts : {'import': [import_sources, libzip], 'play': [play_sources + window_sources, sdl]}
  if parts[1].found()
    programs += executable(
      'goldcart-' + name,
      parts[0],
      dependencies: [core, parts[1]],
      install: true,
      install_dir: program_folder,
    )
  endif
endforeach
game_assets = []

subdir('games')
subdir('tests')
subdir('bench')

install_man(
  configure_file(
    input: 'docs/goldcart.1',
    output: 'goldcart.1',
    configuration: {'VERSION': meson.project_version()},
  ),
)
subdir('tools')

# Games are compiled with the SDKs' sources, so those are installed.
foreach name : ['libc'] + machines
  folder = name == 'libc' ? name : name / 'sdk'
  install_subdir(
    'hw' / folder,
    install_dir: sdk_folder / folder,
    strip_directory: true,
    exclude_files: ['compile_flags.txt'],
  )
endforeach
