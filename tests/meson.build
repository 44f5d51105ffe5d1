check = dependency('check', include_type: 'system')

# A Check suite is an executable with this dependency that defines test_suite().
test_support = declare_dependency(
  link_with: static_library(
    'support',
    files('support/guest.c', 'support/main.c', 'support/rig.c', 'support/scratch.c'),
    dependencies: [core, check],
  ),
  dependencies: [core, check],
)
test_env = {
  'GOLDCART': meson.project_build_root() / 'goldcart',
  'GOLDCART_BUILD': meson.project_build_root(),
  'GOLDCART_CACHE': meson.project_build_root() / 'test-cache',
  'GOLDCART_SOURCE': meson.project_source_root(),
}

# Plain `meson test` leaves out the suite "slow"; `./dev slow` runs it.
add_test_setup('quick', exclude_suites: ['slow'], is_default: true, timeout_multiplier: 10)
add_test_setup('slow', timeout_multiplier: 0)

# libFuzzer targets, by name: `sources`, and perhaps `dependencies` and `seeds`, which are globs from
# the top of the repository.
fuzzers = {}

subdir('core')
subdir('crisp')
subdir('dialect')
subdir('front')
subdir('gba')
subdir('libc')
subdir('msx')
subdir('maze') # After msx, whose reference it uses.
subdir('replays')
subdir('snes')
subdir('toy')
subdir('vircon32')
subdir('fuzzers')

# Here, so that it is build/tests/sound-score.
executable('sound-score', sound_score_main, link_with: sound_score_library, dependencies: core)
