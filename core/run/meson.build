sources = files(
  'access.c',
  'debugger.c',
  'fast_forward.c',
  'hooks.c',
  'native.c',
  'runtime.c',
  'scheduler.c',
  'shake.c',
  'trace.c',
  'wait_policy.c',
  'watchdog.c',
)
