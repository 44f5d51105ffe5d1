sources = files(
  'accept.c',
  'claims.c',
  'games.c',
  'output.c',
  'runner.c',
  'test_case.c',
  'watch.c',
)
