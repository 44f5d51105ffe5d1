front_support = declare_dependency(
  link_with: static_library('front-support', 'front.c', dependencies: test_support),
  dependencies: test_support,
)

front_tests = ['expressions', 'goldens', 'init', 'input', 'language', 'manual', 'outputs', 'own_build', 'parts', 'safety']
if libzip.found()
  front_tests += 'import'
endif
foreach name : front_tests
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      dependencies: [front_support, name == 'import' ? libzip : []],
    ),
    env: test_env,
    depends: programs + game_assets,
    suite: 'front',
  )
endforeach

foreach name, seeds : {
  'expression': ['tests/front/seeds/expressions.txt'],
  'manifest': ['tests/front/seeds/manifest.txt'],
  'movie': ['tests/front/seeds/movie-*'],
  'png': ['golden/snake/*/*.png'],
  'replay': ['replays/*/*.replay', 'tests/front/seeds/nested.txt'],
  'settings': ['tests/front/seeds/settings.txt'],
}
  fuzzers += {name: {'sources': files('fuzz_' + name + '.c'), 'seeds': seeds, 'dependencies': [core, project_kinds]}}
endforeach

if get_option('references') and sdl.found()
  test('window', find_program('window'), env: test_env, depends: programs, suite: 'slow')
endif

if sdl.found()
  test(
    'controls',
    executable('test_controls', 'test_controls.c', play_controls, dependencies: [test_support, sdl]),
    env: test_env,
    suite: 'front',
  )
endif
