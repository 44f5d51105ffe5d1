configure_file(
  input: 'completion.bash',
  output: 'goldcart',
  configuration: {'MACHINES': ' '.join(machines)},
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
