/* CPU time, which a busy host disturbs less than wall time. */
#pragma once

/* User and system seconds that this process has used. */
double timing_own_seconds(void);
/* The same for the children that it has waited for. */
double timing_children_seconds(void);

/* The least user and system seconds, children included, of `runs` runs of a command. Its output is
 * dropped. If it fails, the benchmark shows its messages and exits. */
double timing_command_seconds(const char *const *arguments, unsigned runs);
