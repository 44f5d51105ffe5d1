core_sources += files(
  'accept.c',
  'dump.c',
  'evidence.c',
  'formats.c',
  'page.c',
  'report.c',
  'result.c',
  'store.c',
  'time_spent.c',
)
