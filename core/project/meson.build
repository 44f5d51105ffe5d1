sources = files(
  'discovery.c',
  'draft.c',
  'ini_file.c',
  'manifest.c',
  'manifest_path.c',
  'names.c',
  'own_build.c',
  'plain.c',
  'survey.c',
)
