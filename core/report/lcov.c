/* Writes the form of lcov 1.16, which later versions read too. */
#include "core/report/lcov.h"

#include "core/base/file.h"

/* A probe with its count. */
struct hit {
    const struct guest_site *site;
    uint32_t kind;
    uint32_t branch; /* Counts the branches of the whole module. */
    uint32_t successor;
    uint64_t count;
    bool branch_ran;
};

static int compare_hits(const void *left_hit, const void *right_hit)
{
    const struct hit *left = left_hit;
    const struct hit *right = right_hit;
    const uint32_t keys[][2] = {
        {left->site->file, right->site->file},
        {left->kind, right->kind},
        {left->site->line, right->site->line},
        {left->site->function, right->site->function},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (keys[i][0] != keys[i][1]) {
            return keys[i][0] < keys[i][1] ? -1 : 1;
        }
    }
    return 0;
}

/* Sorted by file, kind and line. The sort is stable, so a branch's ways stay together. */
static GArray *list_hits(const struct module *module, const uint64_t *counts)
{
    GArray *hits = g_array_new(false, false, sizeof(struct hit));
    uint32_t branch = 0;
    for (size_t i = 0; i < module->probe_count; i++) {
        const struct guest_probe *probe = &module->probes[i];
        if (probe->kind == GUEST_PROBE_VALUE) {
            continue;
        }
        branch += probe->kind == GUEST_PROBE_BRANCH && probe->successor == 0;
        const struct hit hit = {&module->sites[probe->site], probe->kind, branch, probe->successor,
                                counts[probe->counter]};
        if (hit.kind == GUEST_PROBE_FUNCTION) {
            /* lcov 2 wants the line on which a function starts to be counted too. */
            g_array_append_vals(hits, &(struct hit){hit.site, GUEST_PROBE_LINE, .count = hit.count},
                                1);
        }
        g_array_append_val(hits, hit);
        for (uint32_t successor = 0; successor <= hit.successor; successor++) {
            struct hit *other = &g_array_index(hits, struct hit, hits->len - 1 - successor);
            other->branch_ran |= hit.count != 0;
            g_array_index(hits, struct hit, hits->len - 1).branch_ran |= other->count != 0;
        }
    }
    g_array_sort(hits, compare_hits);
    return hits;
}

/* A line is counted as often as the busiest block on it. A function in a header has a copy in each
 * unit, and is counted as their sum. Gives the last hit that it took. */
static const struct hit *write_merged(const struct module *module, const struct hit *hit,
                                      const struct hit *end, GString *text, uint64_t *count)
{
    *count = hit->count;
    while (hit + 1 < end && hit[1].site->line == hit->site->line &&
           (hit->kind == GUEST_PROBE_LINE || hit[1].site->function == hit->site->function)) {
        hit++;
        *count = hit->kind == GUEST_PROBE_LINE ? MAX(*count, hit->count) : *count + hit->count;
    }
    const char *name = module->text + hit->site->function;
    if (hit->kind == GUEST_PROBE_LINE) {
        g_string_append_printf(text, "DA:%u,%" G_GUINT64_FORMAT "\n", hit->site->line, *count);
    } else {
        g_string_append_printf(text, "FN:%u,%s\nFNDA:%" G_GUINT64_FORMAT ",%s\n", hit->site->line,
                               name, *count, name);
    }
    return hit;
}

/* Writes hits of one file and one kind, and their totals. */
static void write_kind(const struct module *module, const struct hit *first, const struct hit *end,
                       GString *text)
{
    static const char *const totals[] = {"FN", "L", "BR"};
    unsigned found = 0;
    unsigned reached = 0;
    for (const struct hit *hit = first; hit < end; hit++) {
        uint64_t count = hit->count;
        if (hit->kind == GUEST_PROBE_BRANCH) {
            g_string_append_printf(text, "BRDA:%u,%u,%u,", hit->site->line, hit->branch,
                                   hit->successor);
            g_string_append_printf(text, hit->branch_ran ? "%" G_GUINT64_FORMAT "\n" : "-\n",
                                   count);
        } else {
            hit = write_merged(module, hit, end, text, &count);
        }
        found++;
        reached += count != 0;
    }
    g_string_append_printf(text, "%sF:%u\n%sH:%u\n", totals[first->kind], found,
                           totals[first->kind], reached);
}

void coverage_write_lcov(const struct module *module, const uint64_t *counts, const char *folder,
                         GString *tracefile)
{
    g_autoptr(GArray) hits = list_hits(module, counts);
    const struct hit *first = &g_array_index(hits, struct hit, 0);
    const struct hit *end = first + hits->len;
    while (first < end) {
        const uint32_t file = first->site->file;
        g_autofree char *path = file_join(folder, module->text + file);
        g_autofree char *identity = file_identity(path);
        g_string_append_printf(tracefile, "TN:\nSF:%s\n", identity);
        while (first < end && first->site->file == file) {
            const struct hit *next = first;
            while (next < end && next->site->file == file && next->kind == first->kind) {
                next++;
            }
            write_kind(module, first, next, tracefile);
            first = next;
        }
        g_string_append(tracefile, "end_of_record\n");
    }
}
