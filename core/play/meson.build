sources = files('session.c')

# These need SDL2.
play_controls = files('controls.c')
window_sources = [play_controls, files('window.c')]
