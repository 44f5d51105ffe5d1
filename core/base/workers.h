/* Runs numbered jobs in forked processes. A job that kills its process harms no other. */
#pragma once

#include <glib.h>

enum {
    WORKERS_MAX = 256
};

struct workers {
    unsigned processes;
    size_t jobs; /* They start in order. */
    void *user;
    /* In a worker, which goes on to other jobs. */
    GBytes *(*work)(void *user, size_t job);
    /* In the caller, as each job ends. Without an `answer`, `cause` says what ended its process. */
    void (*done)(void *user, size_t job, GBytes *answer, const char *cause);
    bool one_job_each; /* Every job gets a process of its own, which it may leave in any state. */
};

/* False if no process can be started. */
bool workers_run(const struct workers *workers, GError **error);
