/* SDCC's bit-fields: one that does not fit in what is left of a byte starts the next byte, and only
 * one whose type says `signed` has a sign. */
#include "hw/msx/toolchain/sdcc.h"

static bool says_signed(const struct tree *tree, CXCursor declaration)
{
    while (!clang_isInvalid(declaration.kind) && declaration.kind != CXCursor_EnumDecl) {
        const struct token *token =
            tree_token(tree, clang_getRangeStart(clang_getCursorExtent(declaration)));
        for (; token->kind == TOKEN_WORD; token = token->next) {
            if (token_is(token, "signed")) {
                return true;
            }
        }
        declaration = clang_getTypeDeclaration(declaration.kind == CXCursor_TypedefDecl
                                                   ? clang_getTypedefDeclUnderlyingType(declaration)
                                                   : clang_getCursorType(declaration));
    }
    return declaration.kind == CXCursor_EnumDecl;
}

static bool loses_sign(const struct tree *tree, const struct node *field)
{
    const enum CXTypeKind kind = node_type(field).kind;
    return kind >= CXType_Short && kind <= CXType_LongLong && !says_signed(tree, field->cursor);
}

/* Gives the field a declaration of its own, as it may share one with fields that keep their type.
 * A `;` too many does no harm in a struct. */
static void retype(const struct tree *tree, const struct node *field, const char *prefix,
                   CXType type)
{
    struct token *name = tree_token(tree, clang_getCursorLocation(field->cursor));
    if (tree_string(tree, clang_getCursorSpelling(field->cursor))[0] == '\0') {
        name = node_last_child(field)->first->previous;
    }
    struct token *before = name->previous;
    if (token_is(before, ",")) {
        source_replace(tree->source, before, ";");
    } else {
        token_erase(before->kind == TOKEN_INSERTED ? before : field->first, before);
        source_before(tree->source, name, ";");
    }
    source_before(tree->source, name, "%s %s", prefix,
                  type.kind == CXType_Invalid ? ""
                                              : tree_string(tree, clang_getTypeSpelling(type)));
    if (token_is(field->last->next, ",")) {
        source_replace(
            tree->source, field->last->next, "; %s",
            tree_string(tree, clang_getTypeSpelling(clang_getCursorType(field->cursor))));
    }
}

void sdcc_lay_out_bit_fields(const struct tree *tree, const struct node *record)
{
    int used = 0;
    for (const struct node *field = record->child; field != NULL; field = field->sibling) {
        if (field->kind != CXCursor_FieldDecl &&
            !clang_Cursor_isAnonymousRecordDecl(field->cursor)) {
            continue;
        }
        const int width = clang_getFieldDeclBitWidth(field->cursor);
        if (width < 0) {
            used = 0;
            continue;
        }
        if (width == 0) {
            retype(tree, field, "unsigned char", (CXType){CXType_Invalid});
        } else if (loses_sign(tree, field)) {
            retype(tree, field, "unsigned", node_type(field));
        }
        if (record->kind == CXCursor_StructDecl && used != 0 && used + width > 8) {
            source_after(tree->source, field->last, "__attribute__((aligned(1)))");
        }
        used = width == 0 ? 0 : (used + width > 8 ? width : used + width) % 8;
    }
}
