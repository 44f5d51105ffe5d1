/* A build job as the compiler's arguments, and back. */
#pragma once

#include "core/compile/build.h"

GStrv job_to_arguments(const struct build_job *job);

/* The job points into `arguments`, and its lists last as long as the process. False if they did not
 * come from job_to_arguments(). */
bool job_from_arguments(char **arguments, struct build_job *job);

/* For the cache: all that the job says, as one text. Only a build for gdb names its folder. */
char *job_recipe(const struct build_job *job);

/* Words as one text that no other list gives. */
char *job_join_words(const char *const *words);
