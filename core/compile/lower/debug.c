/* What gdb needs: lines, globals and locals. The types are made anew from the module's tables,
 * because a guest pointer is no host pointer: it is shown as a number with the pointer's name. */
#include <llvm-c/DebugInfo.h>

#include "core/base/paths.h"
#include "core/compile/lower/emit.h"

/* DWARF's numbers. */
enum {
    ENCODING_BOOLEAN = 0x02,
    ENCODING_FLOAT = 0x04,
    ENCODING_SIGNED = 0x05,
    ENCODING_UNSIGNED = 0x07,
    ENCODING_UNSIGNED_CHAR = 0x08,
    OPERATION_DEREF = 0x06,
};

struct debug {
    struct program *program;
    LLVMDIBuilderRef builder;
    LLVMMetadataRef unit;
    LLVMMetadataRef file; /* The unit's. */
    GHashTable *types;    /* By index. */
    LLVMMetadataRef scope;
    GHashTable *locals; /* Native ones, by the source's variable. */
};

#define TEXT(text) text, strlen(text)

static const char *text_at(const struct debug *debug, uint32_t offset)
{
    return (const char *)debug->program->tables[ABI_TEXT]->data + offset;
}

static const void *entry_at(const struct debug *debug, enum abi_table table, size_t size,
                            uint32_t index)
{
    return debug->program->tables[table]->data + size * index;
}

static LLVMMetadataRef type_of(const struct debug *debug, uint32_t index);

static LLVMMetadataRef new_record(const struct debug *debug, const struct guest_type *type,
                                  const char *name)
{
    g_autofree LLVMMetadataRef *members = g_new(LLVMMetadataRef, type->count);
    for (uint32_t i = 0; i < type->count; i++) {
        const struct guest_member *member =
            entry_at(debug, ABI_MEMBERS, sizeof *member, type->first + i);
        LLVMMetadataRef base = type_of(debug, member->type);
        const char *field = text_at(debug, member->name);
        members[i] =
            member->bit_size != 0
                ? LLVMDIBuilderCreateBitFieldMemberType(debug->builder, debug->unit, TEXT(field),
                                                        debug->file, 0, member->bit_size,
                                                        member->bit_offset, 0, LLVMDIFlagZero, base)
                : LLVMDIBuilderCreateMemberType(debug->builder, debug->unit, TEXT(field),
                                                debug->file, 0, LLVMDITypeGetSizeInBits(base), 0,
                                                member->bit_offset, LLVMDIFlagZero, base);
    }
    return LLVMDIBuilderCreateStructType(debug->builder, debug->unit, TEXT(name), debug->file, 0,
                                         8 * (uint64_t)type->size, 0, LLVMDIFlagZero, NULL, members,
                                         type->count, 0, NULL, TEXT(""));
}

static LLVMMetadataRef new_enum(const struct debug *debug, const struct guest_type *type,
                                const char *name)
{
    g_autofree LLVMMetadataRef *items = g_new(LLVMMetadataRef, type->count);
    for (uint32_t i = 0; i < type->count; i++) {
        const struct guest_constant *item =
            entry_at(debug, ABI_CONSTANTS, sizeof *item, type->first + i);
        items[i] = LLVMDIBuilderCreateEnumerator(debug->builder, TEXT(text_at(debug, item->name)),
                                                 item->value, type->kind != GUEST_SIGNED);
    }
    return LLVMDIBuilderCreateEnumerationType(debug->builder, debug->unit, TEXT(name), debug->file,
                                              0, 8 * (uint64_t)type->size, 0, items, type->count,
                                              NULL);
}

static LLVMMetadataRef new_number(const struct debug *debug, const struct guest_type *type)
{
    static const LLVMDWARFTypeEncoding encodings[] = {
        [GUEST_SIGNED] = ENCODING_SIGNED,
        [GUEST_BOOL] = ENCODING_BOOLEAN,
        [GUEST_FLOAT] = ENCODING_FLOAT,
        [GUEST_FUNCTION] = 0,
    };
    const char *name = type->kind == GUEST_POINTER ? "guest pointer" : text_at(debug, type->name);
    LLVMDWARFTypeEncoding encoding =
        encodings[type->kind] != 0 ? encodings[type->kind] : ENCODING_UNSIGNED;
    encoding = strcmp(name, "char") == 0 ? ENCODING_UNSIGNED_CHAR : encoding;
    return LLVMDIBuilderCreateBasicType(debug->builder, TEXT(name),
                                        8 * (uint64_t)MAX(type->size, 1), encoding, LLVMDIFlagZero);
}

static LLVMMetadataRef type_of(const struct debug *debug, uint32_t index)
{
    const struct guest_type *type = entry_at(debug, ABI_TYPES, sizeof *type, index);
    const char *space = strchr(text_at(debug, type->name), ' ');
    LLVMMetadataRef made = g_hash_table_lookup(debug->types, GUINT_TO_POINTER(index));
    if (made != NULL) {
        return made;
    }
    if (type->kind == GUEST_RECORD) {
        made = new_record(debug, type, space != NULL ? space + 1 : "");
    } else if (type->kind == GUEST_ARRAY) {
        LLVMMetadataRef range = LLVMDIBuilderGetOrCreateSubrange(debug->builder, 0, type->count);
        made = LLVMDIBuilderCreateArrayType(debug->builder, 8 * (uint64_t)type->size, 0,
                                            type_of(debug, type->target), &range, 1);
    } else {
        made = type->count != 0 ? new_enum(debug, type, space != NULL ? space + 1 : "")
                                : new_number(debug, type);
    }
    g_hash_table_insert(debug->types, GUINT_TO_POINTER(index), made);
    return made;
}

static LLVMMetadataRef file_named(const struct debug *debug, const char *path)
{
    g_autofree char *real = paths_expand(path);
    return LLVMDIBuilderCreateFile(debug->builder, TEXT(real), TEXT(debug->program->job.folder));
}

static LLVMMetadataRef expression(const struct debug *debug, bool through_pointer)
{
    uint64_t operation = OPERATION_DEREF;
    return LLVMDIBuilderCreateExpression(debug->builder, &operation, through_pointer);
}

/* Each is found through a host pointer of its own. */
static void add_globals(const struct emitter *emitter, const struct debug *debug)
{
    const GByteArray *table = debug->program->tables[ABI_VARIABLES];
    for (uint32_t i = 0; i < table->len / sizeof(struct guest_variable); i++) {
        const struct guest_variable *variable = entry_at(debug, ABI_VARIABLES, sizeof *variable, i);
        LLVMValueRef pointer =
            LLVMAddGlobal(emitter->module, emitter->pointer, "goldcart.variable");
        LLVMSetInitializer(
            pointer, memory_host_pointer(emitter, emit_number(emitter->i32, variable->address)));
        LLVMSetLinkage(pointer, LLVMInternalLinkage);
        LLVMGlobalSetMetadata(pointer, LLVMGetMDKindIDInContext(emitter->llvm, TEXT("dbg")),
                              LLVMDIBuilderCreateGlobalVariableExpression(
                                  debug->builder, debug->unit, TEXT(text_at(debug, variable->name)),
                                  TEXT(""), debug->file, 0, type_of(debug, variable->type), true,
                                  expression(debug, true), NULL, 0));
    }
}

static void open_scope(const struct emitter *emitter, LLVMValueRef function, const char *name,
                       struct place place)
{
    struct debug *debug = emitter->debug;
    LLVMMetadataRef file = file_named(debug, place.file);
    debug->scope = LLVMDIBuilderCreateFunction(
        debug->builder, file, TEXT(name), TEXT(""), file, place.line,
        LLVMDIBuilderCreateSubroutineType(debug->builder, file, NULL, 0, LLVMDIFlagZero), true,
        true, place.line, LLVMDIFlagZero, false);
    LLVMSetSubprogram(function, debug->scope);
    g_hash_table_remove_all(debug->locals);
}

/* gdb looks for a name first in the file where it has stopped, so goldcart stops it in ours. */
static void add_stop(const struct emitter *emitter)
{
    LLVMValueRef function =
        LLVMAddFunction(emitter->module, ABI_STOP_SYMBOL,
                        LLVMFunctionType(LLVMVoidTypeInContext(emitter->llvm), NULL, 0, false));
    open_scope(emitter, function, ABI_STOP_SYMBOL, (struct place){"frame-start", 0});
    LLVMPositionBuilderAtEnd(emitter->builder,
                             LLVMAppendBasicBlockInContext(emitter->llvm, function, ""));
    LLVMSetCurrentDebugLocation2(
        emitter->builder,
        LLVMDIBuilderCreateDebugLocation(emitter->llvm, 1, 0, emitter->debug->scope, NULL));
    LLVMBuildRetVoid(emitter->builder);
}

void debug_open_module(struct emitter *emitter)
{
    struct debug *debug = g_new(struct debug, 1);
    *debug = (struct debug){emitter->program, LLVMCreateDIBuilder(emitter->module),
                            .types = g_hash_table_new(NULL, NULL),
                            .locals = g_hash_table_new(NULL, NULL)};
    emitter->debug = debug;
    debug->file = file_named(debug, "game");
    debug->unit = LLVMDIBuilderCreateCompileUnit(
        debug->builder, LLVMDWARFSourceLanguageC11, debug->file, TEXT("goldcart"), false, TEXT(""),
        0, TEXT(""), LLVMDWARFEmissionFull, 0, false, false, TEXT(""), TEXT(""));
    LLVMAddModuleFlag(emitter->module, LLVMModuleFlagBehaviorWarning, TEXT("Debug Info Version"),
                      LLVMValueAsMetadata(emit_number(emitter->i32, LLVMDebugMetadataVersion())));
    add_globals(emitter, debug);
    add_stop(emitter);
}

void debug_close_module(const struct emitter *emitter)
{
    LLVMDIBuilderFinalize(emitter->debug->builder);
}

/* A record of the source's says that a local gets a value, or an address. Each has a native copy.
 */
static void show_local(const struct emitter *emitter, LLVMDbgRecordRef record)
{
    const struct debug *debug = emitter->debug;
    const bool is_address = LLVMDbgRecordGetKind(record) == LLVMDbgRecordDeclare;
    LLVMMetadataRef variable = LLVMDbgVariableRecordGetVariable(record);
    LLVMValueRef source = LLVMDbgVariableRecordGetValue(record, 0);
    LLVMValueRef value = source != NULL ? value_of(emitter, source) : NULL;
    if (value == NULL) {
        return;
    }
    value = is_address ? memory_host_pointer(emitter, value) : value;
    LLVMValueRef local = g_hash_table_lookup(debug->locals, variable);
    if (local == NULL) {
        const struct guest_type_name named = describe_local(debug->program, variable);
        local = emit_new_local(emitter, LLVMConstNull(LLVMTypeOf(value)));
        g_hash_table_insert(debug->locals, variable, local);
        LLVMMetadataRef type = type_of(debug, named.type);
        LLVMDIBuilderInsertDeclareRecordBefore(
            debug->builder, local,
            LLVMDIBuilderCreateAutoVariable(debug->builder, debug->scope,
                                            TEXT(text_at(debug, named.name)), debug->file, 0, type,
                                            true, LLVMDIFlagZero, 0),
            expression(debug, is_address), LLVMGetCurrentDebugLocation2(emitter->builder),
            LLVMGetNextInstruction(local));
    }
    if (LLVMGetAllocatedType(local) == LLVMTypeOf(value)) {
        LLVMBuildStore(emitter->builder, value, local);
    }
}

void debug_follow(const struct emitter *emitter)
{
    if (emitter->debug == NULL) {
        return;
    }
    const bool is_entry = LLVMIsAFunction(emitter->source) != NULL;
    const struct place place = program_place(emitter->source);
    if (is_entry) {
        open_scope(emitter, emitter->function, ir_name(emitter->source), place);
    }
    for (LLVMDbgRecordRef record = is_entry ? NULL : LLVMGetFirstDbgRecord(emitter->source);
         record != NULL; record = LLVMGetNextDbgRecord(record)) {
        if (LLVMDbgRecordGetKind(record) != LLVMDbgRecordLabel) {
            show_local(emitter, record);
        }
    }
    if (is_entry || LLVMGetDebugLocLine(emitter->source) != 0) {
        LLVMSetCurrentDebugLocation2(emitter->builder,
                                     LLVMDIBuilderCreateDebugLocation(emitter->llvm, place.line, 0,
                                                                      emitter->debug->scope, NULL));
    }
}
