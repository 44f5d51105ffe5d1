/* clang's syntax tree of a source, tied to its tokens, for the passes that need types. */
#pragma once

#include <clang-c/Index.h>

#include "core/compile/clang/clang.h"
#include "core/compile/dialect/source.h"

enum node_effects {
    NODE_READS = 1,  /* It reads a variable. */
    NODE_WRITES = 2, /* It assigns, or touches something volatile. */
    NODE_CALLS = 4,
};

struct node {
    CXCursor cursor;
    enum CXCursorKind kind;
    struct node *parent;
    struct node *child;
    struct node *previous_sibling;
    struct node *sibling; /* The next younger one. */
    struct token *first;
    struct token *last;
    unsigned effects; /* Of evaluating it, operands included. */
    bool runs;        /* It is in a function, and not in a `sizeof` or a static's initialiser. */
};

struct tree {
    struct source *source;
    CXIndex index;
    CXTranslationUnit unit;
    GPtrArray *nodes;
    void *context; /* The visitor's own. */
};

struct tree_pass {
    /* Optional. Says whether it has edited the source, which is then parsed again. */
    bool (*repair)(const struct tree *tree, const struct clang_error *error);
    /* Takes each node before its children: the order in which edits nest properly. */
    void (*visit)(const struct tree *tree, const struct node *node);
    void *context;
};

/* What clang cannot understand is missing from the tree. */
bool tree_visit(struct source *source, const char *const *flags, const struct tree_pass *pass,
                GError **error);

/* Sets the node's first and last token. */
void tree_span(const struct tree *tree, CXSourceRange range, struct node *node);
struct token *tree_token(const struct tree *tree, CXSourceLocation location);
/* The text lasts as long as the source. */
const char *tree_string(const struct tree *tree, CXString string);

/* Puts text around a node. Text that is put later goes inside. */
void tree_wrap(const struct tree *tree, const struct node *node, const char *before,
               const char *after);

/* The expression without its parentheses and implicit conversions. */
const struct node *node_bare(const struct node *node);
const struct node *node_last_child(const struct node *node);
CXType node_type(const struct node *node);                    /* Canonical. */
bool node_integer(const struct node *node, long long *value); /* False unless it is constant. */
