/* All that depends on the host's operating system, beyond what POSIX and GLib make the same
 * everywhere. A port to another system starts here. */
#pragma once

#include <glib.h>
#include <stdint.h>
#include <sys/stat.h>
#include <ucontext.h>

/* ---- Memory ---- */

/* Zeroed pages, which suit the widest vector and cost nothing until they are used. Those that are
 * `shared` stay one with the processes that are forked afterwards. */
void *os_pages_new(size_t size, bool shared);
void os_pages_free(void *pages, size_t size);
/* Zeroes whole pages that are not shared, at a cost that depends only on how many were touched. */
void os_pages_clear(void *pages, size_t size);

/* ---- Fibers: a second stack, on which code runs until it switches back ---- */

/* Where a fiber stands. It may be copied away and back, with the part of the stack that is in use.
 */
struct os_fiber {
    ucontext_t context;
};

/* Pages for os_pages_free(), of which the lowest trap an overflow. */
char *os_stack_new(size_t size);
/* `start` must never return. */
void os_fiber_init(struct os_fiber *fiber, void *stack, size_t size, void (*start)());
/* Keeps the caller's place in `from`, and returns when something switches to that. */
void os_fiber_switch(struct os_fiber *from, const struct os_fiber *to);

/* ---- Processes ---- */

char *os_program_path(); /* For g_free. */
/* The words that followed the program's name on its command line. */
bool os_add_arguments(GStrvBuilder *words, GError **error);
/* Has this process killed when its parent ends. */
void os_end_with_parent();
/* Makes a library for dlopen() from one object file. */
bool os_link_library(const char *object, const char *library, GError **error);

/* ---- Files ---- */

/* When a file's contents or attributes last changed, in nanoseconds. No program can set it back. */
int64_t os_change_time(const struct stat *status);

/* Locks or, with F_UNLCK as its `kind`, unlocks one byte until the descriptor is closed. */
bool os_lock_byte(int descriptor, uint32_t offset, short kind, bool waits);

/* 0 if the descriptor is no terminal, or one that cannot rewrite a line. */
unsigned os_terminal_columns(int descriptor);
