/* Where goldcart's own files are, in a build folder or installed anywhere.
 *
 * A build names those files by the placeholders below, so that its products do not depend on where
 * goldcart is installed. */
#pragma once

#include "core/base/error.h"

#define PATHS_PROGRAMS "/<programs>" /* The programs that come with goldcart. */
#define PATHS_SDKS "/<sdks>"         /* The SDKs, as in PATHS_SDKS "/libc". */
#define PATHS_CLANG "/<clang>"       /* clang's own headers, such as stdarg.h. */
#define PATHS_COMPILER PATHS_PROGRAMS "/goldcart-compile"

/* A path or a message with the real folder in place of each placeholder, for g_free. */
char *paths_expand(const char *text);
bool paths_is_own(const char *path);
/* Adds "FILE:LINE", or "SDK NAME:LINE" for a file of goldcart's. */
void paths_append_place(GString *text, struct place place);

/* A folder of goldcart's inside the user's cache, made if need be. */
char *paths_cache_folder(const char *name, GError **error);
