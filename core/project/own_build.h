/* Runs a project's own build: the shell command that makes its assets and generated sources. */
#pragma once

#include <glib.h>

/* Runs `command` in `folder`, after any other goldcart's build there has ended. Its output goes to
 * standard error once it takes long; the error of a build that fails holds the end of it. A signal
 * that ends goldcart ends the build's processes too. */
bool own_build_run(const char *command, const char *folder, GError **error);
