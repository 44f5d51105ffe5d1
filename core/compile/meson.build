# clang.cpp uses clang's C++ interface, which changes with each release.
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
clang = declare_dependency(
  link_with: static_library(
    'clang',
    'clang/clang.cpp',
    cpp_args: ['-fno-rtti', '-fno-exceptions', '-g1'],
    include_directories: root,
    dependencies: [glib, llvm],
  ),
  dependencies: [llvm, cc.find_library('clang-cpp', dirs: llvm_facts[2]), dependency('threads')],
)

# Installed, these are found from the place of the running program, so the prefix can be moved.
prefix = get_option('prefix')
program_folder = get_option('libexecdir') / 'goldcart'
sdk_folder = get_option('datadir') / 'goldcart'
folders = configuration_data()
folders.set_quoted('GOLDCART_CLANG_HEADERS', clang_headers)
foreach name, ends : {
  'GOLDCART_BUILD_TO_SDKS': [meson.project_build_root(), meson.project_source_root() / 'hw'],
  'GOLDCART_BIN_TO_PROGRAMS': [prefix / get_option('bindir'), prefix / program_folder],
  'GOLDCART_PROGRAMS_TO_SDKS': [prefix / program_folder, prefix / sdk_folder],
}
  way = run_command('realpath', '-ms', '--relative-to', ends, check: true).stdout().strip()
  folders.set_quoted(name, way)
endforeach
configure_file(output: 'folders.h', configuration: folders)

core_sources += files('assets.c', 'build.c', 'cache.c', 'inputs.c', 'job.c', 'paths.c')

compiler_sources = files(
  'link/constant.c',
  'link/describe.c',
  'link/layout.c',
  'link/link.c',
  'link/object.c',
  'link/symbols.c',
  'lower/address.c',
  'lower/assembly.c',
  'lower/call.c',
  'lower/comparison.c',
  'lower/counter.c',
  'lower/debug.c',
  'lower/delay.c',
  'lower/emit.c',
  'lower/flow.c',
  'lower/frame.c',
  'lower/function.c',
  'lower/handler.c',
  'lower/idle.c',
  'lower/intrinsic.c',
  'lower/lower.c',
  'lower/memory.c',
  'lower/native.c',
  'lower/probe.c',
  'lower/region.c',
  'lower/spin.c',
  'lower/unset.c',
  'lower/value.c',
  'main.c',
  'program.c',
  'source/clang.c',
  'source/flags.c',
  'source/headers.c',
  'source/project.c',
  'source/promote.c',
  'source/sdk.c',
)

subdir('dialect')
