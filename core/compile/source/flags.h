/* What clang is told about a unit. */
#pragma once

#include "core/compile/program.h"

struct flags {
    GPtrArray *folders;  /* Of headers. */
    GPtrArray *language; /* For every run of clang. */
    GPtrArray *reading;  /* For the run that preprocesses. */
    GPtrArray *coding;   /* For the run that writes bitcode. */
};

struct flags flags_choose(const struct program *program, const struct unit *unit);

/* Lists of words that end in NULL, and own none of them. */
static inline GPtrArray *words_new(void)
{
    return g_ptr_array_new_null_terminated(32, NULL, true);
}

static inline const char *const *words_of(const GPtrArray *words)
{
    return (const char *const *)words->pdata;
}

void words_add(GPtrArray *words, const char *const *more);
#define WORDS_ADD(words, ...) words_add(words, (const char *const[]){__VA_ARGS__, NULL})
