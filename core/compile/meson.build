sources = files('build.c', 'cache.c', 'inputs.c', 'job.c')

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

# libclang has no pkg-config file, and lies beside the LLVM that llvm-config describes.
libclang = [clang, cc.find_library('clang', dirs: llvm_facts[2])]

# The compiler is a program of its own, so that a run from the cache does not load LLVM.
dialect_sources = files('dialect/order.c', 'dialect/source.c', 'dialect/tree.c')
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
  'lower/induction.c',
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
