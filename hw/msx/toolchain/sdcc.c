#include "hw/msx/toolchain/sdcc.h"

#include "core/compile/dialect/order.h"
#include "hw/msx/cpu.h"
#include "hw/msx/layout.h"
#include "hw/msx/toolchain/sdas.h"

static const char *const sdcc_flags[] = {
    "-D__SDCC=4_2_0",
    "-D__SDCC_VERSION_MAJOR=4",
    "-D__SDCC_VERSION_MINOR=2",
    "-D__SDCC_VERSION_PATCH=0",
    "-D__SDCC_REVISION=13081",
    "-D__SDCC_z80",
    "-D__SDCCCALL=1",
    "-D__SDCC_STACK_AUTO",
    "-D__SDCC_CHAR_UNSIGNED",
    "-D__SDCC_INT_LONG_REENT",
    "-D__SDCC_FLOAT_REENT",
    "-D__STDC_NO_ATOMICS__",
    "-D__STDC_NO_COMPLEX__",
    "-D__STDC_NO_VLA__",
    "-UMSP430",
    "-U__MSP430__",
    "-U__clang__",
    "-fgnuc-version=0",
    "-fno-asm", /* `asm` and `typeof` are ordinary names. */
    "-Wno-invalid-pp-token",
    "-Wno-unknown-pragmas",
    "-Wno-unused-command-line-argument",
    "-Wno-tentative-definition-array",
    "-Wno-return-mismatch",
    "-Wno-incompatible-function-pointer-types",
    NULL,
};

static bool is_variable(const struct node *node)
{
    const enum CXCursorKind kind = clang_getCursorReferenced(node->cursor).kind;
    return node->kind == CXCursor_DeclRefExpr &&
           (kind == CXCursor_VarDecl || kind == CXCursor_ParmDecl);
}

/* A variable that needs no conversion is read only as the call is made, unless that is inlined. */
static bool goes_first(const struct node *argument)
{
    const struct node *bare = node_bare(argument);
    return !is_variable(bare) ||
           clang_Type_getSizeOf(node_type(bare)) != clang_Type_getSizeOf(node_type(argument)) ||
           clang_Cursor_isFunctionInlined(clang_getCursorReferenced(argument->parent->cursor));
}

/* Constants are ordered by their values, so that -1 is less than 1U. */
static void compare_constants(const struct tree *tree, const struct node *comparison)
{
    const struct node *sides[] = {comparison->child, comparison->child->sibling};
    long long values[2];
    if (node_integer(node_bare(sides[0]), &values[0]) &&
        node_integer(node_bare(sides[1]), &values[1]) && (values[0] < 0) != (values[1] < 0)) {
        tree_wrap(tree, sides[0], "(long long)(", ")");
        tree_wrap(tree, sides[1], "(long long)(", ")");
    }
}

/* In a static table, the name of a pointer stands for its address. Games count on that when they
 * declare another file's array as `extern const u8 *name`. */
static bool names_an_address(const struct node *node)
{
    if (node->runs || !is_variable(node) || node_type(node).kind != CXType_Pointer) {
        return false;
    }
    const struct node *element = node;
    while (element->parent->kind == CXCursor_UnexposedExpr) {
        element = element->parent;
    }
    return element->parent->kind == CXCursor_InitListExpr;
}

static void rewrite_node(const struct tree *tree, const struct node *node)
{
    const enum CXBinaryOperatorKind operation = clang_getCursorBinaryOperatorKind(node->cursor);
    if (node->kind == CXCursor_StructDecl || node->kind == CXCursor_UnionDecl) {
        sdcc_lay_out_bit_fields(tree, node);
    } else if (node->runs && node->kind == CXCursor_CallExpr) {
        if (!sdcc_pack_arguments(tree, node)) {
            order_arguments(tree, node, goes_first);
        }
    } else if (node->runs && operation >= CXBinaryOperator_Assign &&
               operation <= CXBinaryOperator_OrAssign) {
        order_left_first(tree, node);
    } else if (operation >= CXBinaryOperator_LT && operation <= CXBinaryOperator_GE) {
        compare_constants(tree, node);
    } else if (names_an_address(node)) {
        tree_wrap(tree, node, "(void *)&", "");
    }
}

static bool sdcc_rewrite(struct source *source, const char *const *flags, GError **error)
{
    const struct tree_pass pass = {.repair = sdcc_repair, .visit = rewrite_node};
    return sdcc_rewrite_keywords(source, error) && tree_visit(source, flags, &pass, error);
}

const struct toolchain msx_toolchain = {
    .flags = sdcc_flags,
    .rewrite = sdcc_rewrite,
    .translate_assembly = sdas_to_gnu,
    .assemble = msx_assemble,
    .prepare = msx_prepare,
    .sdk_marker = "msxgl.h",
};
