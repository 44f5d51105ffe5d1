/* A running game's variables, for tests that drive a console themselves. */
#pragma once

#include "core/backend/console.h"

/* Both abort if there is no such thing. */
uint32_t guest_address(const struct module *module, const char *name);
uint8_t guest_byte(const struct console *console, uint32_t address);

/* As goldcart prints it, for g_free. */
char *guest_describe_finding(const struct finding *finding);
