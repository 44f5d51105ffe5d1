/* What the tests of the commands share. */
#pragma once

#include "core/golden/png.h"
#include "tests/support/support.h"

/* Copies tests/front/pilot to "game". */
void pilot_copy(void);
/* Writes game/replays/NAME.replay. */
void pilot_replay(const char *name, const char *text);
/* Writes game/replays/only.replay, and tests it. */
struct outcome pilot_test(const char *text);
void pilot_recolour(void);

/* Both last until the test ends. */
const struct image *scratch_picture(const char *name);
/* The names and bytes of all files below a folder, as one text. */
const char *scratch_digest(const char *folder);

/* Exit status 2, with the message on standard error. */
void assert_refused(struct outcome run, const char *message);

void scratch_write_bytes(const char *name, const void *bytes, size_t size);
/* A line for the shell, in which $GOLDCART is the tool. */
struct outcome scratch_shell(const char *script);
