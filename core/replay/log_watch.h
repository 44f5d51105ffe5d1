/* Remembers which of a replay's `expect log` texts a game has printed, in bounded memory. */
#pragma once

#include "core/replay/replay.h"

struct log_watch {
    GString *recent;
    GHashTable *unseen;
};

void log_watch_init(struct log_watch *watch, const struct replay *replay);
void log_watch_clear(struct log_watch *watch);
void log_watch_add(struct log_watch *watch, const char *text, size_t length);
bool log_watch_has_seen(struct log_watch *watch, const char *text);
/* The last few lines, for g_free, with no control characters but newlines and tabs. */
char *log_watch_tail(const struct log_watch *watch);
