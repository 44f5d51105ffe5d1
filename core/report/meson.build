sources = files(
  'dump.c',
  'evidence.c',
  'formats.c',
  'lcov.c',
  'page.c',
  'printer.c',
  'report.c',
  'time_spent.c',
)
