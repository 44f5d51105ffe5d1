/* The order of evaluation, which C leaves open. clang goes from left to right in a call, and from
 * right to left in an assignment. */
#pragma once

#include "core/compile/dialect/tree.h"

/* Evaluates the arguments that `goes_first` picks from last to first, and then the others from
 * first to last. A call whose order cannot matter is left as it is. */
void order_arguments(const struct tree *tree, const struct node *call,
                     bool (*goes_first)(const struct node *argument));

/* Finds where an assignment will store before it evaluates its right side. */
void order_left_first(const struct tree *tree, const struct node *assignment);
