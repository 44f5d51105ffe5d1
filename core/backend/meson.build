sources = files('console.c', 'finding.c', 'options.c', 'reach.c', 'snapshot.c')
