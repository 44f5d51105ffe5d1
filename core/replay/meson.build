sources = files(
  'expression_eval.c',
  'expression_names.c',
  'expression_parse.c',
  'expression_tokens.c',
  'expression_typing.c',
  'log_watch.c',
  'movie.c',
  'player.c',
  'recording.c',
  'replay.c',
  'replay_words.c',
  'statements.c',
)
