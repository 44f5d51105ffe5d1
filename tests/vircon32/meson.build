test_vircon32 = executable(
  'test_vircon32',
  files('main.c', 'test_assets.c', 'test_findings.c', 'test_screen.c', 'test_sound.c'),
  dependencies: test_support,
)
test('vircon32', test_vircon32, env: test_env, depends: programs, suite: 'vircon32')
test(
  'vircon32-screen-at-length',
  test_vircon32,
  env: test_env + {'CK_RUN_CASE': 'screen', 'GOLDCART_EFFORT': '100'},
  suite: 'slow',
)

fuzzers += {
  'vircon32-assets': {
    'sources': files('fuzz_assets.c'),
    'dependencies': [toolchains, core],
    'seeds': ['tests/cases/vircon32/r*', 'tests/cases/vircon32/*.png', 'tests/vircon32/seeds/*'],
  },
}
