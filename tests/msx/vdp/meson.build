vdp_support = declare_dependency(
  link_with: static_library(
    'vdp-support',
    files('dice.c', 'plain_command.c', 'plain_picture.c', 'ports.c'),
    dependencies: [test_support, hw],
  ),
  dependencies: [test_support, hw, zlib],
)

foreach name : ['cases', 'chip', 'command_fuzz', 'picture_fuzz']
  test(
    'vdp-' + name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: vdp_support),
    env: test_env,
    suite: 'msx',
  )
endforeach

if get_option('references')
  test(
    'vdp-openmsx',
    executable('test_openmsx', 'test_openmsx.c', dependencies: [vdp_support, msx_reference]),
    env: test_env,
    suite: 'slow',
  )
endif
