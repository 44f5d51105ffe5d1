/* Any text as a replay, for any machine, gives statements or an error. */
#include "core/replay/replay.h"
#include "tests/front/fuzz.h"

/* The player relies on this, and no sanitizer sees an array overflow inside its struct. */
static void check_blocks(const struct replay *replay)
{
    unsigned depth = 0;
    for (unsigned i = 0; i < replay->statements->len; i++) {
        const struct statement *statement = replay_statement(replay, i);
        if (statement->kind >= STATEMENT_FILM && statement->kind <= STATEMENT_END) {
            depth += statement->kind == STATEMENT_END ? -1 : 1;
            fuzz_require(depth <= REPLAY_MAX_NESTING &&
                         statement->partner < replay->statements->len &&
                         replay_statement(replay, statement->partner)->partner == i);
        }
    }
    fuzz_require(depth == 0);
}

static void parse(const char *text, const struct machine *machine, const struct module *module)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(replay_auto) replay =
        replay_parse(text, "replays/snake/input.replay", machine, module, &error);
    fuzz_require((replay == NULL) != (error == NULL));
    if (replay != NULL) {
        check_blocks(replay);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_text(data, size);
    if (text != NULL && fuzz_stays_inside(text)) {
        parse(text, fuzz_pilot()->machine, fuzz_pilot());
        for (const struct machine_entry *entry = machine_list; entry->machine != NULL; entry++) {
            parse(text, entry->machine, NULL);
        }
    }
    return 0;
}
