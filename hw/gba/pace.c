#include "hw/gba/pace.h"

#include "hw/gba/gba.h"

enum {
    LEAST_WORK = 2,   /* Steps. Two reads in one condition are closer together than this. */
    LONGEST_PASS = 4, /* Of a loop that does nothing but wait. */
};

/* Gives the tick at which `work` steps since the last look are held to end. That is never in the
 * next vertical blank, so no amount of work costs a frame. */
static uint64_t end_of_work(const struct gba_pace *pace, uint64_t now, uint64_t work,
                            bool same_place)
{
    const uint32_t tick = (uint32_t)(now % GBA_FRAME_TICKS);
    const uint64_t paid = now + work * GBA_STEP_TICKS;
    const uint64_t at_least_a_change = paid > pace->until ? paid : pace->until;
    if (tick >= GBA_VBLANK_START) {
        if (same_place) {
            /* for (;;) { while (VCOUNT < 160); update(); }
             * The work is paid for, as far as the end of the vertical blank. */
            return ticks_earlier(at_least_a_change, now - tick + GBA_FRAME_TICKS);
        }
        /* while (VCOUNT != 160); update(); while (VCOUNT != 160);
         * The second wait finds that line 160 is over. */
        return tick / GBA_LINE_TICKS == GBA_HEIGHT && !pace->saw_status ? pace->until : now;
    }
    if (pace->awaited && pace->saw_status && tick % GBA_LINE_TICKS >= GBA_HBLANK_START) {
        /* for (y = 0; y < 160; y++) { while (!(DISPSTAT & HBLANK)); set_colour(y); }
         * The work is paid for, so that the next pass waits for the next line's blank. */
        return ticks_earlier(same_place ? at_least_a_change : paid,
                             now - tick + GBA_VBLANK_START - 1);
    }
    /* for (;;) { while (VCOUNT != 80); update(); }
     * The line that was waited for is over when the game comes back. */
    return pace->awaited && same_place ? pace->until : now;
}

/* Notes a look, and says whether the same chain of calls has made one within the last frame. Then
 * the game has come round its main loop, and not just to a second wait in it. */
static bool has_come_round(struct machine_host *host, struct gba_pace *pace)
{
    const uint64_t path = host->core->call_path(host);
    struct gba_look *look = pace->looks;
    for (struct gba_look *other = look; look->path != path && other < pace->looks + GBA_PACE_PATHS;
         other++) {
        look = other->path == path || other->time < look->time ? other : look;
    }
    const bool is_recent =
        look->path == path && host->now + 1 - look->time < GBA_FRAME_TICKS - GBA_LINE_TICKS;
    *look = (struct gba_look){path, host->now + 1}; /* 0 is an unused entry's. */
    return is_recent;
}

void gba_pace_look(struct machine_host *host, bool at_status)
{
    struct gba *gba = gba_of(host);
    struct gba_pace *pace = &gba->pace;
    if (gba->irq.in_handler) {
        return;
    }
    const uint32_t place = host->core->here(host);
    const uint64_t steps = host->core->steps(host);
    const uint64_t work = steps > pace->steps ? steps - pace->steps : 0;
    pace->work = host->now < pace->until ? pace->work + work : 0;
    const bool may_move =
        has_come_round(host, pace) || pace->work * GBA_STEP_TICKS >= GBA_LINE_TICKS;
    if (host->now < pace->until && work >= LEAST_WORK && may_move) {
        const uint64_t end = end_of_work(pace, host->now, work, place == pace->place);
        if (end > host->now) {
            host->core->wait_until(host, end);
            pace->work = 0;
        }
    }
    pace->awaited =
        place == pace->place && work <= LONGEST_PASS && (host->now >= pace->until || pace->awaited);
    pace->place = place;
    pace->steps = host->core->steps(host);
    pace->until = at_status ? gba_video_next_status(host->now) : gba_video_next_line(host->now);
    pace->saw_status = at_status;
}
