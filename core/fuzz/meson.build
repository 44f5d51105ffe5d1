sources = files(
  'archive.c',
  'code_matcher.c',
  'controls.c',
  'explore.c',
  'export.c',
  'feedback.c',
  'harness.c',
  'position.c',
  'search.c',
  'shrink.c',
  'snapshot_cache.c',
)
