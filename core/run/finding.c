#include "core/run/finding.h"

#include "core/base/file.h"
#include "core/run/random.h"
#include "core/run/runtime.h"

const struct machine_rule finding_rule_array_bounds = {
    "array-bounds",
    MACHINE_ERROR,
    "The console reads or overwrites whatever lies beside the array, and that changes from build "
    "to build. Check the index first.",
};

const struct machine_rule finding_rule_bad_call = {
    "bad-call",
    MACHINE_FATAL,
    "The console would run data as code and crash. Set or test the pointer first.",
};

const struct machine_rule finding_rule_division = {
    "division-by-zero",
    MACHINE_ERROR,
    "The console gives junk or hangs, depending on its library. Test the divisor first.",
};

const struct machine_rule finding_rule_endless_recursion = {
    "stack-overflow",
    MACHINE_FATAL,
    "The console would overwrite all its memory and crash. End the recursion, or make large local "
    "arrays static.",
};

const struct machine_rule finding_rule_hang = {
    "hang",
    MACHINE_WARNING,
    "The player can do nothing but reset. If the game is not over, look for a loop that cannot "
    "end.",
};

const struct machine_rule finding_rule_heavy_frame = {
    "heavy-frame",
    MACHINE_WARNING,
    "Work takes no time here, but the console is likely to slow down. Do less in each frame.",
};

const struct machine_rule finding_rule_nan = {
    "nan-to-integer",
    MACHINE_ERROR,
    "The result differs from processor to processor; here it is 0. Look for 0/0, or the root of a "
    "negative number.",
};

const struct machine_rule finding_rule_stack = {
    "stack-overflow",
    MACHINE_ERROR,
    "The stack overwrites the game's variables. Use less recursion, smaller local arrays or fewer "
    "globals.",
};

const struct machine_rule finding_rule_unreachable = {
    "unreachable",
    MACHINE_FATAL,
    "The console would run on into other code. Check that a function marked noreturn cannot "
    "return.",
};

const struct machine_rule finding_rule_unset = {
    "unset-local",
    MACHINE_WARNING,
    "Here it is 0, but on the console it is whatever was left in a register. Give it a value where "
    "it is declared.",
};

const struct machine_rule **finding_rules(const struct machine *machine)
{
    static const struct machine_rule *const shared[] = {
        &finding_rule_array_bounds,
        &machine_rule_assert,
        &finding_rule_bad_call,
        &finding_rule_division,
        &finding_rule_heavy_frame,
        &finding_rule_nan,
        &machine_rule_not_modelled,
        &machine_rule_null_access,
        &machine_rule_rom_write,
        &finding_rule_stack,
        &machine_rule_unmapped_access,
        &finding_rule_unreachable,
        &finding_rule_unset,
        &shake_rule_race,
        &finding_rule_hang,
    };
    GArray *rules = g_array_new(TRUE, FALSE, sizeof(void *));
    g_array_append_vals(rules, shared, G_N_ELEMENTS(shared));
    for (const struct machine_rule *const *rule = machine->rules; rule && *rule; rule++) {
        g_array_append_vals(rules, rule, 1);
    }
    return (const struct machine_rule **)g_array_free(rules, FALSE);
}

/* Level 0 is the running line, and level `depth` the runtime's own call, which has no line. */
static const struct abi_site *site_at(const struct console *console, uint32_t level)
{
    const uint32_t depth = console_depth(console);
    return &console->module
                ->sites[level == 0 ? console->at.site : console->state->calls[depth - level]];
}

uint32_t finding_here(struct machine_host *host)
{
    const struct console *console = console_of(host);
    for (uint32_t level = 0; level < console_depth(console); level++) {
        if (!site_at(console, level)->of_sdk) {
            return (uint32_t)(site_at(console, level) - console->module->sites);
        }
    }
    return console->at.site;
}

struct finding_call finding_call_at(const struct module *module, const struct abi_site *site)
{
    const char *text = module->text;
    return (struct finding_call){text + site->function, text + site->file, site->line,
                                 site->of_sdk != 0};
}

/* One rule can say different things of one line, so the wording is part of what makes it new. */
static bool is_new(struct console *console, const struct abi_site *site,
                   const struct machine_rule *rule, const char *format)
{
    const uint64_t key = random_mix(random_mix(random_mix((uintptr_t)rule) + (uintptr_t)format) +
                                    ((uint64_t)site->file << 32 | site->line));
    return !g_hash_table_contains(console->reported, &key) &&
           g_hash_table_add(console->reported, g_memdup2(&key, sizeof key));
}

void console_forget_findings(struct console *console)
{
    g_hash_table_remove_all(console->reported);
}

G_GNUC_PRINTF(5, 0)
static void report(struct console *console, uint32_t site, uint32_t depth,
                   const struct machine_rule *rule, const char *format, va_list arguments)
{
    const struct abi_site *place = &console->module->sites[site];
    if (console->setup.on_finding != NULL && !console->at.crashed &&
        is_new(console, place, rule, format)) {
        struct finding finding = {
            .rule = rule,
            .frame = console->at.host.frame + (console->between_frames ? 0 : 1),
            .place = finding_call_at(console->module, place),
            .call_count = MIN(depth, FINDING_MAX_CALLS),
        };
        g_vsnprintf(finding.text, sizeof finding.text, format, arguments);
        finding.calls_left_out = depth - finding.call_count;
        for (uint32_t level = 0; level < finding.call_count; level++) {
            finding.calls[level] = finding_call_at(console->module, site_at(console, level));
        }
        console->setup.on_finding(console->setup.user, &finding);
    }
    if (rule->severity == MACHINE_FATAL) {
        console_crash(console);
    }
}

void finding_report(struct machine_host *host, const struct machine_rule *rule, const char *format,
                    ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(console_of(host), finding_here(host), console_depth(console_of(host)), rule, format,
           arguments);
    va_end(arguments);
}

void finding_report_at(struct machine_host *host, uint32_t site, const struct machine_rule *rule,
                       const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(console_of(host), site, 0, rule, format, arguments);
    va_end(arguments);
}

void finding_append_place(GString *text, const struct finding_call *call, const char *folder)
{
    g_autofree char *path = file_join(folder, call->file);
    g_autofree char *name = call->of_sdk ? g_path_get_basename(path) : file_display_name(path);
    g_string_append_printf(text, "%s%s:%u", call->of_sdk ? "SDK " : "", name, call->line);
}

char *finding_describe(const struct finding *finding, const char *folder)
{
    static const char *const kinds[] = {
        [MACHINE_WARNING] = "warning",
        [MACHINE_UNMODELLED] = "not modelled",
        [MACHINE_ERROR] = "error",
        [MACHINE_FATAL] = "error",
    };
    GString *text = g_string_new(NULL);
    if (finding->place.line != 0) {
        finding_append_place(text, &finding->place, folder);
        g_string_append(text, ": ");
    }
    g_string_append_printf(text, "%s: frame %" G_GUINT64_FORMAT ": %s [%s]\n",
                           kinds[finding->rule->severity], finding->frame, finding->text,
                           finding->rule->name);
    for (unsigned level = 0; level < finding->call_count; level++) {
        const struct finding_call *call = &finding->calls[level];
        if (call->line != 0 && !g_str_has_prefix(call->function, "__goldcart")) {
            g_string_append_printf(text, "    in %s (", call->function);
            finding_append_place(text, call, folder);
            g_string_append(text, ")\n");
        }
    }
    if (finding->calls_left_out != 0) {
        g_string_append_printf(text, "    and %u more calls\n", finding->calls_left_out);
    }
    g_string_append_printf(text, "  %s\n", finding->rule->advice);
    return g_string_free(text, FALSE);
}
