sources = files('cli.c')

goldcart_sources = files('accept.c', 'fuzz.c', 'init.c', 'main.c', 'run.c', 'test.c')
import_sources = files('import.c')
play_sources = files('play.c')
