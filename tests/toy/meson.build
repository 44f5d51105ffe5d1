# goldcart and its compiler once more, with a list that holds only the toy machine.
toy_sources = ['machine.c', meson.project_source_root() / 'hw/list.c']
toy_list = '-DEACH_MACHINE(X)=X(toy)'
toy_programs = [
  executable('goldcart', toy_sources, c_args: toy_list, dependencies: commands),
  executable('goldcart-compile', toy_sources, c_args: toy_list, dependencies: compiler, link_language: 'cpp'),
]
test(
  'toy',
  executable('test_toy', 'test_toy.c', dependencies: test_support),
  env: test_env + {
    'TOY_BUILD': meson.current_build_dir(),
    'TOY_PROGRAMS': program_folder,
    'TOY_SDKS': sdk_folder,
  },
  depends: toy_programs,
  suite: 'core',
)
