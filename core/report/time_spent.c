#include "core/report/time_spent.h"

#include "core/base/paths.h"

static const char *const causes[CONSOLE_TIME_CAUSES] = {
    [CONSOLE_SLEEP] = "sleeps",
    [CONSOLE_SPIN] = "spins until something changes",
    [CONSOLE_DELAY] = "is a delay loop",
    [CONSOLE_HARDWARE_WAIT] = "lets the hardware move on",
    [CONSOLE_POLLING] = "polls again and again without waiting",
    [CONSOLE_OVERWORK] = "works on past the free allowance",
};

struct row {
    const struct guest_site *site;
    unsigned cause;
    uint64_t ticks;
};

static int longest_first(const void *left, const void *right)
{
    const uint64_t left_ticks = ((const struct row *)left)->ticks;
    const uint64_t right_ticks = ((const struct row *)right)->ticks;
    return (left_ticks < right_ticks) - (left_ticks > right_ticks);
}

char *time_spent_describe(const struct module *module, struct console *console,
                          const struct console_time_spent *spent, const char *folder)
{
    g_autoptr(GArray) rows = g_array_new(false, false, sizeof(struct row));
    uint64_t total = 0;
    for (size_t site = 0; site < module->site_count; site++) {
        for (unsigned cause = 0; cause < CONSOLE_TIME_CAUSES; cause++) {
            const struct row row = {&module->sites[site], cause, spent[site].ticks[cause]};
            g_array_append_vals(rows, &row, row.ticks != 0);
            total += row.ticks;
        }
    }
    g_array_sort(rows, longest_first);
    GString *text = g_string_new("    frames  where time passed\n");
    for (unsigned i = 0; i < rows->len; i++) {
        const struct row *row = &g_array_index(rows, struct row, i);
        const struct finding_call call = finding_call_at(module, row->site);
        g_string_append_printf(text, "%10.2f  ",
                               (double)row->ticks / (double)total * (double)console_frame(console));
        if (call.line == 0) {
            g_string_append(text, "the game has ended\n");
        } else {
            paths_append_place(text, finding_place(&call, folder));
            g_string_append_printf(text, ": %s() %s\n", call.function, causes[row->cause]);
        }
    }
    return g_string_free(text, false);
}
