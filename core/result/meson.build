sources = files('describe.c', 'pack.c', 'result.c', 'store.c')
