/* What a report shows beside a result's notes: source lines, the frames around the first bad one,
 * and sound. Files go into the result's folder. */
#pragma once

#include "core/replay/player.h"

#define EVIDENCE_GOLDEN "golden" /* A folder of the goldens that differ, as they were. */
#define EVIDENCE_STRIP "strip"   /* A folder of FRAME.png. */
#define EVIDENCE_SOUND "sound"   /* A folder of NOTE.wav, by the note's index. */

enum {
    EVIDENCE_STRIP_REACH = 3
};

/* Takes the setup of a run that has ended, and runs it again if there is a failure to show. */
void evidence_gather(const struct player_setup *finished);

/* The frame of the earliest failure; 0 if there is none. */
uint64_t evidence_first_bad_frame(const struct result *result);
