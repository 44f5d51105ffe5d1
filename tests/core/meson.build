foreach name, suite : {
  'build': 'core',
  'edits': 'core',
  'every_machine': 'core',
  'exact': 'core',
  'findings': 'core',
  'fuzz': 'core',
  'layers': 'core',
  'loops': 'core',
  'support': 'core',
  'time': 'core',
  'csmith': 'slow',
  'gdb': 'slow',
  'goals': 'slow',
}
  if suite != 'slow' or get_option('references')
    test(
      name,
      executable('test_' + name, 'test_' + name + '.c', dependencies: test_support),
      env: test_env,
      depends: programs + game_assets,
      suite: suite,
    )
  endif
endforeach
