snes_support = declare_dependency(
  link_with: static_library('snes-support', 'dungeon.c', 'game.c', 'plain.c', 'board.c', 'scene.c', 'cartridge.c', '../support/guest.c', dependencies: core),
  dependencies: core,
)

foreach name : ['bus', 'picture']
  test(
    'snes-' + name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: [test_support, snes_support]),
    env: test_env,
    suite: 'snes',
  )
endforeach

test(
  'snes-programs',
  executable('test_programs', 'test_programs.c', dependencies: test_support),
  depends: programs,
  env: test_env,
  suite: 'snes',
)
test(
  'dungeon-random',
  executable('test_dungeon', 'test_dungeon.c', dungeon_assets, dependencies: [test_support, snes_support]),
  depends: programs,
  env: test_env,
  suite: 'snes',
)
test(
  'dungeon-collision',
  executable('test_collision', 'test_collision.c', '../../games/dungeon/collision.c', dependencies: test_support),
  env: test_env,
  suite: 'snes',
)
test(
  'dungeon-assets',
  executable(
    'test_assets',
    'test_assets.c',
    c_args: '-DDUNGEON_ASSETS="@0@"'.format(dungeon_compiler.full_path()),
    dependencies: [test_support, zstd],
  ),
  depends: dungeon_compiler,
  env: test_env,
  suite: 'snes',
)

fuzzers += {
  'rooms': {
    'sources': files('fuzz_rooms.c') + dungeon_room_sources,
    'dependencies': [core, libm, zstd],
    'seeds': ['games/dungeon/rooms/*', 'tests/snes/seeds/*.tmx'],
  },
  'sprites': {
    'sources': files('fuzz_sprites.c') + dungeon_room_sources + dungeon_sprite_sources,
    'dependencies': [core, libm, zstd],
    'seeds': ['tests/snes/seeds/sprites.txt'],
  },
}

# Always built, so that it is linted; running it needs the reference packages.
libretro_folder = '/usr' / get_option('libdir') / 'libretro'
bsnes = declare_dependency(
  link_with: static_library(
    'bsnes',
    'bsnes.c',
    c_args: [
      '-DLIBRETRO_FOLDER="@0@"'.format(libretro_folder),
      '-DCARTRIDGE_CODE="@0@"'.format(meson.current_build_dir() / 'cartridge.bin'),
    ],
    dependencies: core,
  ),
  dependencies: [snes_support, dependency('dl')],
)
test_bsnes = executable('test_bsnes', 'test_bsnes.c', dependencies: [test_support, bsnes])

if get_option('references')
  cartridge_object = custom_target(
    input: 'cartridge.s',
    output: 'cartridge.o',
    command: [find_program('ca65'), '-o', '@OUTPUT@', '@INPUT@'],
  )
  bsnes_cartridge = custom_target(
    input: cartridge_object,
    output: 'cartridge.bin',
    command: [find_program('ld65'), '-t', 'none', '-S', '0', '-D', '__STACKSIZE__=0', '-D', '__STACKSTART__=0x8000', '-o', '@OUTPUT@', '@INPUT@'],
  )
  test('snes-bsnes', test_bsnes, depends: [bsnes_cartridge, dungeon_assets, programs], env: test_env, suite: 'slow')
endif
