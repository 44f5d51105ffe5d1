/* Notices a game that hangs, and one whose frames hold more work than the console has time for. */
#include <inttypes.h>

#include "core/run/runtime.h"

enum {
    HEAVY_FRAMES = 30 /* In a row, so that loading a level is no finding. */
};

/* Called at the end of an idle pass of `steps` steps, in a loop that is no delay.
 *
 *     for (;;) { while (!vblank_seen); vblank_seen = 0; update(); }
 *
 * This game neither sleeps nor polls, but it is awake: it leaves the spin and comes back. The pass
 * in which an event falls is not idle either, so more than two passes' steps must lie between. */
void watchdog_note_spin(struct runtime *runtime, uint64_t steps)
{
    struct console_status *status = &runtime->console.status;
    if (runtime->at.scheduler.handler_depth == 0 &&
        status->steps - runtime->at.watchdog.spin_end > 2 * steps + 1) {
        status->awake_frame = runtime->console.host.frame;
    }
    runtime->at.watchdog.spin_end = status->steps;
}

void watchdog_end_frame(struct runtime *runtime)
{
    struct machine_host *host = &runtime->console.host;
    struct console_status *status = &runtime->console.status;
    struct watchdog *watchdog = &runtime->at.watchdog;
    const uint64_t room =
        (host->now - runtime->at.scheduler.frame_start) / runtime->console.machine->step_ticks;
    status->frame_work = watchdog->frame_work;
    status->peak_frame_work = MAX(status->peak_frame_work, status->frame_work);
    status->awake_step = status->awake_frame == host->frame ? status->steps : status->awake_step;
    status->rest_frame = runtime->state->endless_passes != 0 ? host->frame : status->rest_frame;
    watchdog->heavy_frames = status->frame_work > room ? watchdog->heavy_frames + 1 : 0;
    watchdog->frame_work = 0;
    runtime->state->endless_passes = 0;
    if (host->frame - status->awake_frame == CONSOLE_HANG_FRAMES) {
        trace_report(host, &finding_rule_hang,
                     "for %d frames the game has neither slept nor read an input or a clock",
                     CONSOLE_HANG_FRAMES);
    }
    if (watchdog->heavy_frames == HEAVY_FRAMES) {
        trace_report(host, &finding_rule_heavy_frame,
                     "%d frames in a row did more work than fits: the last took %" PRIu64
                     " steps, and the console has time for about %" PRIu64,
                     HEAVY_FRAMES, status->frame_work, room);
    }
}
