/* The files that a benchmark gives to the commands that it times. */
#pragma once

/* Makes any folders that it needs. If it fails, the benchmark says why and exits. */
void bench_write(const char *folder, const char *name, const char *text);
