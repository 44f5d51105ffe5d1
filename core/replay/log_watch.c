#include "core/replay/log_watch.h"

#include <string.h>

#include "core/base/text.h"

enum {
    MAX_RECENT = 1 << 20,
    TAIL_LINES = 10,
    TAIL_BYTES = 2000,
};

void log_watch_init(struct log_watch *watch, const struct replay *replay)
{
    watch->recent = g_string_new(NULL);
    watch->unseen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (unsigned i = 0; i < replay->statements->len; i++) {
        if (replay_statement(replay, i)->kind == STATEMENT_EXPECT_LOG) {
            g_hash_table_add(watch->unseen, g_strdup(replay_statement(replay, i)->text));
        }
    }
}

void log_watch_clear(struct log_watch *watch)
{
    g_string_free(watch->recent, true);
    g_hash_table_unref(watch->unseen);
}

static bool holds(const GString *recent, const char *text)
{
    return memmem(recent->str, recent->len, text, strlen(text)) != NULL;
}

static gboolean is_recent(void *text, void *, void *recent)
{
    return holds(recent, text);
}

void log_watch_add(struct log_watch *watch, const char *text, size_t length)
{
    g_string_append_len(watch->recent, text, (gssize)length);
    if (watch->recent->len > MAX_RECENT) {
        g_hash_table_foreach_remove(watch->unseen, is_recent, watch->recent);
        g_string_erase(watch->recent, 0, (gssize)(watch->recent->len - TEXT_MAX_LINE));
    }
}

bool log_watch_has_seen(struct log_watch *watch, const char *text)
{
    return !g_hash_table_contains(watch->unseen, text) ||
           (holds(watch->recent, text) && g_hash_table_remove(watch->unseen, text));
}

char *log_watch_tail(const struct log_watch *watch)
{
    const char *end = watch->recent->str + watch->recent->len;
    const char *start = end;
    for (unsigned lines = 0; start > watch->recent->str && end - start < TAIL_BYTES; start--) {
        if (start[-1] == '\n' && start < end && ++lines == TAIL_LINES) {
            break;
        }
    }
    return text_printable(start, end - start, "\n\t");
}
