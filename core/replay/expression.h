/* C expressions over a game's variables, with the guest's type sizes and promotions. One is
 * compiled once and then costs a few loads to evaluate. It points into its module. */
#pragma once

#include "core/backend/console.h"

enum {
    EXPRESSION_MAX_DEPTH = 64
};

struct expression;

/* Errors carry no place. */
struct expression *expression_compile(const char *text, const struct module *module,
                                      GError **error);
/* "VARIABLE = EXPR", for expression_assign(). */
struct expression *expression_compile_assignment(const char *text, const struct module *module,
                                                 GError **error);
void expression_free(struct expression *expression);

const char *expression_text(const struct expression *expression);

/* False also if it has no value now, as with a null pointer or an index out of bounds. */
bool expression_holds(const struct expression *expression, const struct console *console);
/* The value as an integer; false if it has none now. */
bool expression_integer(const struct expression *expression, const struct console *console,
                        int64_t *value);
bool expression_assign(const struct expression *expression, struct console *console,
                       GError **error);

/* For g_free: the value, such as "2 (DOOR_OPEN)", or why it has none. */
char *expression_show(const struct expression *expression, const struct console *console);
/* For g_free: a line such as "    lives = 0" for each variable in it, and why it has no value. */
char *expression_describe(const struct expression *expression, const struct console *console);
