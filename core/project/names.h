/* The names of machines, buttons, rules and options, in any letter case. A wrong one gets an error
 * with a near match. */
#pragma once

#include <glib.h>

#include "hw/machine.h"

const struct machine *names_find_machine(const char *name, GError **error);
const struct machine_rule *names_find_rule(const struct machine *machine, const char *name,
                                           GError **error);

/* A plain name that the machine lacks is tried as P1.NAME, and the other way round. */
const struct machine_button *names_find_button(const struct machine *machine, const char *name,
                                               GError **error);

/* Checks the value too. */
const struct machine_option *names_find_option(const struct machine *machine, const char *name,
                                               const char *value, GError **error);

/* Appends "UP+A", as a replay would name the buttons that are down. */
void names_append_buttons(GString *text, const struct machine *machine,
                          const struct machine_input *input);
