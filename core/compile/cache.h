/* Build products, kept by the content of all that went into them.
 *
 * A recipe is a text that says what is built and how. Under a hash of the recipe and its main
 * sources lies the list of the inputs of its last build. The product is named by a hash of the
 * recipe and of those inputs. No name depends on where the game lies or on a file's date. Every
 * entry arrives by a rename and ends in a checksum, so neither a parallel nor an interrupted build
 * can leave one that is believed and wrong.
 */
#pragma once

#include "core/compile/inputs.h"

struct cache_key {
    const char *root; /* From cache_root(). */
    const char *recipe;
    const char *const *sources; /* They keep apart the lists of games whose recipes are alike. */
};

char *cache_root(GError **error);

/* The product, or NULL. On a hit, its inputs are added to `inputs`. */
GBytes *cache_find(const struct cache_key *key, struct inputs *inputs);

/* The same for the product's file, which holds a few more bytes at its end. It reads no input whose
 * size and times are as they were at an earlier hit for the game in `folder`. */
char *cache_find_file(const struct cache_key *key, const char *folder, struct inputs *inputs);

bool cache_store(const struct cache_key *key, struct inputs *inputs, GBytes *product,
                 GError **error);

/* Removes the oldest products when there are too many. It looks at most once an hour. */
void cache_trim(const char *root);
