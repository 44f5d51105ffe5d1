/* Copies names and types from clang's debug information into the module's tables.
 *
 * The C API has no getter for most fields of these nodes, and their order moves between versions of
 * LLVM. So an operand is found by its kind. */
#include <llvm-c/DebugInfo.h>

#include "core/compile/clang/clang.h"
#include "core/compile/ir.h"
#include "core/compile/link/link.h"

/* DWARF's encodings of a base type. */
enum {
    DW_ATE_BOOLEAN = 2,
    DW_ATE_FLOAT = 4,
    DW_ATE_SIGNED = 5,
    DW_ATE_SIGNED_CHAR = 6,
};

/* DWARF's tags. */
enum {
    TAG_ARRAY = 0x01,
    TAG_ENUMERATION = 0x04,
    TAG_MEMBER = 0x0D,
    TAG_POINTER = 0x0F,
    TAG_STRUCTURE = 0x13,
    TAG_SUBROUTINE = 0x15,
    TAG_TYPEDEF = 0x16,
    TAG_UNION = 0x17,
    TAG_BASE = 0x24,
};

/* A type's and a variable's first operands are its scope, name and file, in some order. */
enum {
    OWN_OPERANDS = 3
};

static GPtrArray *operands_of(struct program *program, LLVMMetadataRef node)
{
    GPtrArray *operands = g_ptr_array_new();
    if (node != NULL) {
        LLVMValueRef value = LLVMMetadataAsValue(program->context, node);
        g_ptr_array_set_size(operands, (int)LLVMGetMDNodeNumOperands(value));
        LLVMGetMDNodeOperands(value, (LLVMValueRef *)operands->pdata);
    }
    return operands;
}

static bool is_type(LLVMMetadataKind kind)
{
    return kind == LLVMDIBasicTypeMetadataKind || kind == LLVMDIDerivedTypeMetadataKind ||
           kind == LLVMDICompositeTypeMetadataKind || kind == LLVMDISubroutineTypeMetadataKind;
}

static bool is_list(LLVMMetadataKind kind)
{
    return kind == LLVMMDTupleMetadataKind;
}

static LLVMMetadataRef find_operand(struct program *program, LLVMMetadataRef node,
                                    bool (*is_wanted)(LLVMMetadataKind))
{
    g_autoptr(GPtrArray) operands = operands_of(program, node);
    for (unsigned i = OWN_OPERANDS; i < operands->len; i++) {
        LLVMValueRef operand = operands->pdata[i];
        if (operand != NULL && is_wanted(LLVMGetMetadataKind(LLVMValueAsMetadata(operand)))) {
            return LLVMValueAsMetadata(operand);
        }
    }
    return NULL;
}

static char *name_of(struct program *program, LLVMMetadataRef node)
{
    g_autoptr(GPtrArray) operands = operands_of(program, node);
    for (unsigned i = 0; i < MIN(operands->len, OWN_OPERANDS); i++) {
        unsigned length = 0;
        if (operands->pdata[i] != NULL && LLVMIsAMDString(operands->pdata[i])) {
            const char *name = LLVMGetMDString(operands->pdata[i], &length);
            return g_strndup(name, length);
        }
    }
    return g_strdup("");
}

static uint32_t add_name(struct program *program, const char *keyword, LLVMMetadataRef node)
{
    g_autofree char *name = name_of(program, node);
    g_autofree char *whole = g_strconcat(*name != '\0' ? keyword : "", name, NULL);
    return program_add_text(program, whole);
}

static struct guest_type *type_at(struct program *program, uint32_t index)
{
    return (struct guest_type *)program->tables[ABI_TYPES]->data + index;
}

static uint32_t add_type(struct program *program, struct guest_type type)
{
    return program_add_entry(program, ABI_TYPES, &type, sizeof type);
}

static uint32_t describe_type(struct program *program, LLVMMetadataRef node);

static uint32_t describe_base(struct program *program, LLVMMetadataRef node)
{
    return describe_type(program, find_operand(program, node, is_type));
}

static void name_type(struct program *program, uint32_t name, uint32_t type)
{
    const struct guest_type_name entry = {name, type};
    if (name != 0) {
        program_add_entry(program, ABI_TYPE_NAMES, &entry, sizeof entry);
    }
}

static uint32_t describe_number(struct program *program, LLVMMetadataRef node, uint32_t size)
{
    const unsigned encoding = clang_type_encoding(node);
    enum guest_type_kind kind =
        encoding == DW_ATE_SIGNED || encoding == DW_ATE_SIGNED_CHAR ? GUEST_SIGNED : GUEST_UNSIGNED;
    kind = encoding == DW_ATE_FLOAT ? GUEST_FLOAT : kind;
    kind = encoding == DW_ATE_BOOLEAN ? GUEST_BOOL : kind;
    return add_type(program, (struct guest_type){kind, add_name(program, "", node), size});
}

static uint32_t describe_array(struct program *program, LLVMMetadataRef node)
{
    uint32_t type = describe_base(program, node);
    g_autoptr(GPtrArray) ranges = operands_of(program, find_operand(program, node, is_list));
    for (unsigned i = ranges->len; i-- > 0;) {
        g_autoptr(GPtrArray) range = operands_of(program, LLVMValueAsMetadata(ranges->pdata[i]));
        LLVMValueRef length = range->pdata[0] != NULL ? LLVMIsAConstantInt(range->pdata[0]) : NULL;
        const uint32_t count = length ? (uint32_t)MAX(LLVMConstIntGetSExtValue(length), 0) : 0;
        type = add_type(program,
                        (struct guest_type){GUEST_ARRAY, 0, count * type_at(program, type)->size,
                                            type, 0, count});
    }
    return type;
}

static uint32_t describe_enum(struct program *program, LLVMMetadataRef node, uint32_t size)
{
    const uint32_t base = describe_base(program, node);
    g_autoptr(GPtrArray) items = operands_of(program, find_operand(program, node, is_list));
    LLVMMetadataRef file = LLVMDIScopeGetFile(node);
    unsigned length = 0;
    const char *start = file != NULL ? LLVMDIFileGetFilename(file, &length) : "";
    g_autofree char *path = g_strndup(start, length);
    const struct guest_type type = {
        .kind = base != 0 ? type_at(program, base)->kind : GUEST_SIGNED,
        .name = add_name(program, "enum ", node),
        .size = size,
        .first = program->tables[ABI_CONSTANTS]->len / (uint32_t)sizeof(struct guest_constant),
        .count = items->len,
    };
    EACH (struct LLVMOpaqueValue, item, items) {
        const struct guest_constant constant = {
            clang_enumerator_value(LLVMValueAsMetadata(item)),
            add_name(program, "", LLVMValueAsMetadata(item)),
            program_add_text(program, path + (g_str_has_prefix(path, "./") ? 2 : 0)),
        };
        program_add_entry(program, ABI_CONSTANTS, &constant, sizeof constant);
    }
    const uint32_t index = add_type(program, type);
    name_type(program, type.name, index);
    return index;
}

/* It is entered before its members, which may point back at it. */
static uint32_t describe_record(struct program *program, LLVMMetadataRef node, uint32_t size)
{
    const char *keyword = LLVMGetDINodeTag(node) == TAG_UNION ? "union " : "struct ";
    const uint32_t name = add_name(program, keyword, node);
    const uint32_t index = add_type(program, (struct guest_type){GUEST_RECORD, name, size});
    g_hash_table_insert(program->types, node, GUINT_TO_POINTER(index));
    name_type(program, size != 0 ? name : 0, index);

    g_autoptr(GPtrArray) items = operands_of(program, find_operand(program, node, is_list));
    g_autoptr(GArray) members = g_array_new(false, false, sizeof(struct guest_member));
    EACH (struct LLVMOpaqueValue, item, items) {
        LLVMMetadataRef field = LLVMValueAsMetadata(item);
        if (LLVMGetDINodeTag(field) == TAG_MEMBER) {
            const bool is_bits = (LLVMDITypeGetFlags(field) & LLVMDIFlagBitField) != 0;
            const struct guest_member member = {
                add_name(program, "", field),
                describe_base(program, field),
                (uint32_t)LLVMDITypeGetOffsetInBits(field),
                is_bits ? (uint32_t)LLVMDITypeGetSizeInBits(field) : 0,
            };
            g_array_append_val(members, member);
        }
    }
    GByteArray *table = program->tables[ABI_MEMBERS];
    type_at(program, index)->first = table->len / (uint32_t)sizeof(struct guest_member);
    type_at(program, index)->count = members->len;
    g_byte_array_append(table, (const uint8_t *)members->data,
                        members->len * (unsigned)sizeof(struct guest_member));
    return index;
}

static uint32_t describe_new_type(struct program *program, LLVMMetadataRef node)
{
    const uint32_t size = (uint32_t)(LLVMDITypeGetSizeInBits(node) / 8);
    switch (LLVMGetDINodeTag(node)) {
    case TAG_BASE:
        return describe_number(program, node, size);
    case TAG_POINTER:
        return add_type(program,
                        (struct guest_type){GUEST_POINTER, 0, program->target->pointer_size,
                                            describe_base(program, node)});
    case TAG_ARRAY:
        return describe_array(program, node);
    case TAG_ENUMERATION:
        return describe_enum(program, node, size);
    case TAG_STRUCTURE:
    case TAG_UNION:
        return describe_record(program, node, size);
    case TAG_SUBROUTINE:
        return add_type(program, (struct guest_type){GUEST_FUNCTION});
    default:
        return describe_base(program, node);
    }
}

static uint32_t describe_type(struct program *program, LLVMMetadataRef node)
{
    void *known = NULL;
    if (node == NULL || g_hash_table_lookup_extended(program->types, node, NULL, &known)) {
        return GPOINTER_TO_UINT(known);
    }
    const uint32_t type = describe_new_type(program, node);
    if (g_hash_table_insert(program->types, node, GUINT_TO_POINTER(type)) &&
        LLVMGetDINodeTag(node) == TAG_TYPEDEF) {
        name_type(program, add_name(program, "", node), type);
    }
    return type;
}

/* The types and variables that a unit lists. */
static GPtrArray *listed_in(struct program *program, LLVMModuleRef module)
{
    GPtrArray *items = g_ptr_array_new();
    LLVMValueRef unit = NULL;
    if (LLVMGetNamedMetadataNumOperands(module, "llvm.dbg.cu") != 1) {
        return items;
    }
    LLVMGetNamedMetadataOperands(module, "llvm.dbg.cu", &unit);
    g_autoptr(GPtrArray) lists = operands_of(program, LLVMValueAsMetadata(unit));
    EACH (struct LLVMOpaqueValue, list, lists) {
        if (list != NULL && is_list(LLVMGetMetadataKind(LLVMValueAsMetadata(list)))) {
            g_ptr_array_extend_and_steal(items, operands_of(program, LLVMValueAsMetadata(list)));
        }
    }
    return items;
}

/* Enums and typedefs that no variable has. */
static void describe_listed_types(struct program *program, LLVMModuleRef module)
{
    g_autoptr(GPtrArray) items = listed_in(program, module);
    EACH (struct LLVMOpaqueValue, item, items) {
        if (item != NULL && is_type(LLVMGetMetadataKind(LLVMValueAsMetadata(item)))) {
            describe_type(program, LLVMValueAsMetadata(item));
        }
    }
}

static LLVMMetadataRef find_variable(LLVMValueRef global)
{
    size_t count = 0;
    LLVMValueMetadataEntry *entries = LLVMGlobalCopyAllMetadata(global, &count);
    LLVMMetadataRef variable = NULL;
    for (unsigned i = 0; i < count; i++) {
        LLVMMetadataRef node = LLVMValueMetadataEntriesGetMetadata(entries, i);
        if (LLVMGetMetadataKind(node) == LLVMDIGlobalVariableExpressionMetadataKind) {
            variable = LLVMDIGlobalVariableExpressionGetVariable(node);
        }
    }
    LLVMDisposeValueMetadataEntries(entries);
    return variable;
}

static int compare_ranks(const void *left, const void *right, void *ranks)
{
    const struct symbol *const *symbols[] = {left, right};
    int rank[2];
    for (unsigned side = 0; side < 2; side++) {
        rank[side] =
            GPOINTER_TO_INT(g_hash_table_lookup(ranks, find_variable((*symbols[side])->value)));
    }
    return rank[0] - rank[1];
}

void describe_sort_variables(struct program *program, struct unit *unit)
{
    g_autoptr(GPtrArray) items = listed_in(program, unit->module);
    g_autoptr(GHashTable) ranks = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < items->len; i++) {
        LLVMMetadataRef item = items->pdata[i] ? LLVMValueAsMetadata(items->pdata[i]) : NULL;
        if (item != NULL &&
            LLVMGetMetadataKind(item) == LLVMDIGlobalVariableExpressionMetadataKind) {
            g_hash_table_insert(ranks, LLVMDIGlobalVariableExpressionGetVariable(item),
                                GUINT_TO_POINTER(i));
        }
    }
    g_ptr_array_sort_with_data(unit->symbols, compare_ranks, ranks);
}

static void describe_variable(struct program *program, const struct symbol *symbol)
{
    LLVMMetadataRef node = find_variable(symbol->value);
    if (node == NULL || LLVMGetLinkage(symbol->value) == LLVMPrivateLinkage) {
        return;
    }
    LLVMMetadataRef scope = LLVMDIVariableGetScope(node);
    const bool is_local =
        scope != NULL && LLVMGetMetadataKind(scope) == LLVMDISubprogramMetadataKind;
    const struct guest_variable variable = {
        .name = add_name(program, "", node),
        .unit = program_add_text(program, symbol->unit->name),
        .function = is_local ? add_name(program, "", scope) : 0,
        .type = describe_base(program, node),
        .address = symbol->address,
        .flags = (program_is_sdk(symbol->value) ? GUEST_OF_SDK : 0) |
                 (LLVMGetLinkage(symbol->value) == LLVMInternalLinkage ? GUEST_STATIC : 0) |
                 (symbol->is_read_only ? GUEST_READ_ONLY : 0),
    };
    program_add_entry(program, ABI_VARIABLES, &variable, sizeof variable);
}

void describe_program(struct program *program)
{
    add_type(program, (struct guest_type){GUEST_VOID});
    EACH (struct unit, unit, program->units) {
        if (unit->module == NULL) {
            continue;
        }
        EACH (struct symbol, symbol, unit->symbols) {
            if (symbol->kind == SYMBOL_DATA && symbol->is_reached) {
                describe_variable(program, symbol);
            }
        }
        if (unit->origin == ORIGIN_GAME) {
            describe_listed_types(program, unit->module);
        }
    }
}

struct guest_type_name describe_local(struct program *program, LLVMMetadataRef variable)
{
    return (struct guest_type_name){add_name(program, "", variable),
                                    describe_base(program, variable)};
}
