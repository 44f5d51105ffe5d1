#include "core/fuzz/harness.h"

#include <string.h>

enum {
    FRAME_COST = 1000,
    STEP_COST = 10,
    RESTORE_COST = 50000,
    BYTES_A_NANOSECOND = 8,
    /* A game that seems hung may be in a logo's long delay. It has so long to come out. */
    PATIENT_FRAMES = 10 * CONSOLE_HANG_FRAMES,
    PATIENT_STEPS = 40000000,
};

static void on_finding(void *user, const struct finding *finding)
{
    struct harness *harness = user;
    const bool is_sought =
        harness->goal == NULL && !manifest_allows(harness->setup.manifest, finding);
    if (strcmp(finding->rule->name, "hang") == 0) {
        harness->allows_hang = !is_sought;
    } else if (is_sought && harness->verdict.kind == VERDICT_NONE &&
               finding->rule->severity >= MACHINE_ERROR) {
        harness->verdict = (struct verdict){VERDICT_ERROR, finding->rule, finding->place.file,
                                            finding->place.line};
    }
}

/* A hang is a loop with a way out that is never taken. A game that has come to rest in a loop with
 * none, as `for (;;);` after "GAME OVER", is where its author meant it to be. */
static enum verdict_kind judge_hang(const struct harness *harness, struct console *console)
{
    const struct console_hang hang = console_hang(console);
    if (hang.frames == CONSOLE_HANG_FRAMES - 1) {
        /* So that the next frame reports the hang, with its place. */
        console_forget_findings(console);
    }
    if (hang.frames <= CONSOLE_HANG_FRAMES) {
        return VERDICT_NONE;
    }
    if (hang.is_at_rest) {
        return VERDICT_OVER;
    }
    if (hang.frames < PATIENT_FRAMES && hang.steps < PATIENT_STEPS) {
        return VERDICT_NONE;
    }
    return harness->allows_hang ? VERDICT_OVER : VERDICT_HANG;
}

static bool on_frame(struct console *console, void *user)
{
    struct harness *harness = user;
    if (harness->verdict.kind != VERDICT_NONE) {
        return false;
    }
    const struct statement *broken = player_broken_always(harness->player);
    if (broken != NULL) {
        harness->verdict =
            (struct verdict){harness->goal != NULL ? VERDICT_OVER : VERDICT_ALWAYS, broken};
    } else if (harness->goal != NULL && expression_holds(harness->goal, console)) {
        harness->verdict.kind = VERDICT_GOAL;
    } else if (console_crashed(console)) {
        harness->verdict.kind = VERDICT_OVER;
    } else {
        harness->verdict.kind = judge_hang(harness, console);
    }
    return harness->verdict.kind == VERDICT_NONE;
}

struct harness *harness_new(const struct player_setup *setup, const struct expression *goal,
                            GError **error)
{
    struct harness *harness = g_new(struct harness, 1);
    *harness = (struct harness){*setup, goal};
    harness->setup.goes_on = true;
    harness->setup.user = harness;
    harness->setup.on_finding = on_finding;
    harness->player = player_new(&harness->setup, error);
    if (harness->player == NULL) {
        g_free(harness);
        return NULL;
    }
    player_play(harness->player);
    player_conclude(harness->player);
    harness->console = player_console(harness->player);
    console_set_drawing(harness->console, false);
    harness->first_input = *console_input(harness->console);
    harness->start = console_save(harness->console);
    return harness;
}

void harness_free(struct harness *harness)
{
    player_free(harness->player);
    g_free(harness->start);
    g_free(harness);
}

void harness_restore(struct harness *harness, const struct console_snapshot *snapshot)
{
    console_restore(harness->console, snapshot);
    harness->verdict = (struct verdict){VERDICT_NONE};
    harness->cost += harness_restore_cost(harness);
}

uint64_t harness_restore_cost(const struct harness *harness)
{
    return RESTORE_COST + harness->setup.module->machine->state_size / BYTES_A_NANOSECOND;
}

uint32_t harness_play(struct harness *harness, const struct move *move)
{
    const uint64_t first_frame = console_frame(harness->console);
    const uint64_t first_step = console_steps(harness->console);
    *console_input(harness->console) = move->input;
    console_run(harness->console, harness->verdict.kind == VERDICT_NONE ? move->frames : 0,
                on_frame, harness);
    const uint64_t frames = console_frame(harness->console) - first_frame;
    if (harness->verdict.kind != VERDICT_NONE && harness->verdict.kind != VERDICT_GOAL) {
        console_forget_findings(harness->console);
    }
    harness->frames += frames;
    harness->cost +=
        frames * FRAME_COST + (console_steps(harness->console) - first_step) * STEP_COST;
    return (uint32_t)frames;
}
