/* Where the game stands: its running line, and the chain of calls that led there. */
#include "core/base/random.h"
#include "core/run/runtime.h"

enum {
    PATH_DEPTH = 8 /* The calls that tell one path from another. */
};

/* Level 0 is the running line, and level `depth` the runtime's own call, which has no line. */
static const struct guest_site *site_at(const struct runtime *runtime, uint32_t level)
{
    const uint32_t depth = runtime_depth(runtime);
    return &runtime->console.setup.module
                ->sites[level == 0 ? runtime->at.site : runtime->state->calls[depth - level]];
}

uint32_t trace_here(struct machine_host *host)
{
    const struct runtime *runtime = runtime_of(host);
    for (uint32_t level = 0; level < runtime_depth(runtime); level++) {
        if (!site_at(runtime, level)->of_sdk) {
            return (uint32_t)(site_at(runtime, level) - runtime->console.setup.module->sites);
        }
    }
    return runtime->at.site;
}

uint64_t trace_call_path(struct machine_host *host)
{
    const struct runtime *runtime = runtime_of(host);
    const uint32_t depth = runtime_depth(runtime);
    uint64_t path = runtime->at.site;
    for (uint32_t level = depth - MIN(depth, PATH_DEPTH); level < depth; level++) {
        path = path * 0x9E3779B97F4A7C15U + runtime->state->calls[level];
    }
    return path;
}

/* One rule can say different things of one line, so the wording is part of what makes it new. */
static bool is_new(struct runtime *runtime, const struct guest_site *site,
                   const struct machine_rule *rule, const char *format)
{
    const uint64_t key = random_mix(random_mix(random_mix((uintptr_t)rule) + (uintptr_t)format) +
                                    ((uint64_t)site->file << 32 | site->line));
    return !g_hash_table_contains(runtime->console.reported, &key) &&
           g_hash_table_add(runtime->console.reported, g_memdup2(&key, sizeof key));
}

G_GNUC_PRINTF(5, 0)
static void report(struct runtime *runtime, uint32_t site, uint32_t depth,
                   const struct machine_rule *rule, const char *format, va_list arguments)
{
    const struct guest_site *place = &runtime->console.setup.module->sites[site];
    if (runtime->console.setup.on_finding != NULL && !runtime->console.status.crashed &&
        is_new(runtime, place, rule, format)) {
        struct finding finding = {
            .rule = rule,
            .frame = runtime->console.host.frame + (runtime->between_frames ? 0 : 1),
            .place = finding_call_at(runtime->console.setup.module, place),
            .call_count = MIN(depth, FINDING_MAX_CALLS),
        };
        g_vsnprintf(finding.text, sizeof finding.text, format, arguments);
        finding.calls_left_out = depth - finding.call_count;
        for (uint32_t level = 0; level < finding.call_count; level++) {
            finding.calls[level] =
                finding_call_at(runtime->console.setup.module, site_at(runtime, level));
        }
        runtime->console.setup.on_finding(runtime->console.setup.user, &finding);
    }
    if (rule->severity == MACHINE_FATAL) {
        runtime_crash(runtime);
    }
}

void trace_report(struct machine_host *host, const struct machine_rule *rule, const char *format,
                  ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(runtime_of(host), trace_here(host), runtime_depth(runtime_of(host)), rule, format,
           arguments);
    va_end(arguments);
}

void trace_report_at(struct machine_host *host, uint32_t site, const struct machine_rule *rule,
                     const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(runtime_of(host), site, 0, rule, format, arguments);
    va_end(arguments);
}
