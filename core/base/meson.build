sources = files(
  'error.c',
  'file.c',
  'os.c',
  'paths.c',
  'text.c',
  'workers.c',
  'xml.c',
)

# Installed, these are found from the place of the running program, so the prefix can be moved.
prefix = get_option('prefix')
program_folder = get_option('libexecdir') / 'goldcart'
sdk_folder = get_option('datadir') / 'goldcart'
folders = configuration_data()
folders.set_quoted('GOLDCART_CLANG_HEADERS', clang_headers)
foreach macro, ends : {
  'GOLDCART_BUILD_TO_SDKS': [meson.project_build_root(), meson.project_source_root() / 'hw'],
  'GOLDCART_BIN_TO_PROGRAMS': [prefix / get_option('bindir'), prefix / program_folder],
  'GOLDCART_PROGRAMS_TO_SDKS': [prefix / program_folder, prefix / sdk_folder],
}
  relative = run_command('realpath', '-ms', '--relative-to', ends, check: true).stdout().strip()
  folders.set_quoted(macro, relative)
endforeach
configure_file(output: 'folders.h', configuration: folders)
