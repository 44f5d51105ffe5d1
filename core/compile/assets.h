/* The hooks of `machine_build` that decode a game's files. What they give is
 * added to `kept`, an array that frees with g_free. */
#ifndef GOLDCART_CORE_COMPILE_ASSETS_H
#define GOLDCART_CORE_COMPILE_ASSETS_H

#include <glib.h>

#include "hw/machine.h"

/* These read through `build`, and fail it. */
struct machine_picture assets_read_image(struct machine_build *build, const char *path,
                                         GPtrArray *kept);
const struct machine_element *assets_read_xml(struct machine_build *build, const char *path,
                                              GPtrArray *kept);

#endif
