test(
  'dialect',
  executable('test_dialect', 'test_dialect.c', dependencies: test_support),
  env: test_env,
  depends: programs,
  suite: 'dialect',
  timeout: 60,
)

test_recordings = executable('test_recordings', 'test_recordings.c', dependencies: test_support)
if get_option('references')
  test('dialect-against-sdcc', test_recordings, env: test_env, depends: programs, suite: 'slow')
endif

fuzzers += {
  'dialects': {
    'sources': files('fuzz_passes.c'),
    'dependencies': [toolchains, core],
    'seeds': ['tests/cases/c-semantics/*.c', 'tests/cases/vircon32/*.[ch]'],
  },
}
