core_sources += files('cli.c', 'games.c', 'output.c', 'watch.c')

cli_sources = files(
  'accept.c',
  'claims.c',
  'debugger.c',
  'fuzz.c',
  'init.c',
  'main.c',
  'printer.c',
  'run.c',
  'session.c',
  'test.c',
  'trial.c',
)
import_sources = files('import.c')

install_man(
  configure_file(
    input: 'goldcart.1',
    output: 'goldcart.1',
    configuration: {'VERSION': meson.project_version()},
  ),
)
install_data(
  'completion.bash',
  rename: 'goldcart',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
