#include "core/fuzz/stage.h"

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
    struct stage *stage = user;
    const bool is_sought = stage->goal == NULL && !manifest_allows(stage->setup.manifest, finding);
    if (strcmp(finding->rule->name, "hang") == 0) {
        stage->allows_hang = !is_sought;
    } else if (is_sought && stage->verdict.kind == VERDICT_NONE &&
               finding->rule->severity >= MACHINE_ERROR) {
        stage->verdict = (struct verdict){VERDICT_ERROR, finding->rule, finding->place.file,
                                          finding->place.line};
    }
}

/* A hang is a loop with a way out that is never taken. A game that has come to rest in a loop with
 * none, as `for (;;);` after "GAME OVER", is where its author meant it to be. */
static enum verdict_kind judge_hang(const struct stage *stage, struct console *console)
{
    const uint64_t frames = console_frames_hung(console);
    if (frames == CONSOLE_HANG_FRAMES - 1) {
        console_forget_findings(console); /* So that the next frame's names its place. */
    }
    if (frames <= CONSOLE_HANG_FRAMES) {
        return VERDICT_NONE;
    }
    if (console_is_at_rest(console)) {
        return VERDICT_OVER;
    }
    if (frames < PATIENT_FRAMES && console_steps_hung(console) < PATIENT_STEPS) {
        return VERDICT_NONE;
    }
    return stage->allows_hang ? VERDICT_OVER : VERDICT_HANG;
}

static bool on_frame(struct console *console, void *user)
{
    struct stage *stage = user;
    if (stage->verdict.kind != VERDICT_NONE) {
        return false;
    }
    const struct statement *broken = player_broken_always(stage->player);
    if (broken != NULL) {
        stage->verdict =
            (struct verdict){stage->goal != NULL ? VERDICT_OVER : VERDICT_ALWAYS, broken};
    } else if (stage->goal != NULL && expression_holds(stage->goal, console)) {
        stage->verdict.kind = VERDICT_GOAL;
    } else if (console_crashed(console)) {
        stage->verdict.kind = VERDICT_OVER;
    } else {
        stage->verdict.kind = judge_hang(stage, console);
    }
    return stage->verdict.kind == VERDICT_NONE;
}

struct stage *stage_new(const struct player_setup *setup, const struct expression *goal,
                        GError **error)
{
    struct stage *stage = g_new(struct stage, 1);
    *stage = (struct stage){*setup, goal};
    stage->setup.goes_on = true;
    stage->setup.user = stage;
    stage->setup.on_finding = on_finding;
    stage->player = player_new(&stage->setup, error);
    if (stage->player == NULL) {
        g_free(stage);
        return NULL;
    }
    player_play(stage->player);
    player_conclude(stage->player);
    stage->console = player_console(stage->player);
    console_set_drawing(stage->console, false);
    stage->first_input = *console_input(stage->console);
    stage->start = console_save(stage->console);
    return stage;
}

void stage_free(struct stage *stage)
{
    player_free(stage->player);
    g_free(stage->start);
    g_free(stage);
}

void stage_restore(struct stage *stage, const struct console_snapshot *snapshot)
{
    console_restore(stage->console, snapshot);
    stage->verdict = (struct verdict){VERDICT_NONE};
    stage->cost += stage_restore_cost(stage);
}

uint64_t stage_restore_cost(const struct stage *stage)
{
    return RESTORE_COST + stage->setup.module->machine->state_size / BYTES_A_NANOSECOND;
}

uint32_t stage_play(struct stage *stage, const struct move *move)
{
    const uint64_t first_frame = console_frame(stage->console);
    const uint64_t first_step = console_steps(stage->console);
    *console_input(stage->console) = move->input;
    console_run(stage->console, stage->verdict.kind == VERDICT_NONE ? move->frames : 0, on_frame,
                stage);
    const uint64_t frames = console_frame(stage->console) - first_frame;
    if (stage->verdict.kind != VERDICT_NONE && stage->verdict.kind != VERDICT_GOAL) {
        console_forget_findings(stage->console);
    }
    stage->frames += frames;
    stage->cost += frames * FRAME_COST + (console_steps(stage->console) - first_step) * STEP_COST;
    return (uint32_t)frames;
}
