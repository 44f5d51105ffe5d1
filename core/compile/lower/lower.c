/* The native module as a whole, and its four symbols. */
#include "core/compile/lower/lower.h"

#include "core/compile/lower/emit.h"
#include "core/compile/lower/spin.h"

enum {
    PAGE = 1 << 16 /* The largest that hosts have. */,
    TABLE_ALIGNMENT = 64
};

/* Code uses the hidden name, which it can reach without a lookup. */
static void export(const struct emitter *emitter, LLVMValueRef value, const char *name)
{
    LLVMSetVisibility(value, LLVMHiddenVisibility);
    LLVMAddAlias2(emitter->module, LLVMGlobalGetValueType(value), 0, value, name);
}

static LLVMValueRef add_zeroes(const struct emitter *emitter, uint64_t size, unsigned alignment,
                               const char *name)
{
    LLVMTypeRef type = LLVMArrayType2(emitter->i8, size);
    g_autofree char *hidden = g_strconcat(name, ".own", NULL);
    LLVMValueRef global = LLVMAddGlobal(emitter->module, type, hidden);
    LLVMSetInitializer(global, LLVMConstNull(type));
    LLVMSetAlignment(global, alignment);
    export(emitter, global, name);
    return global;
}

static void add_index(const struct emitter *emitter)
{
    struct program *program = emitter->program;
    uint32_t size = sizeof program->index;
    for (unsigned table = 0; table < ABI_TABLE_COUNT; table++) {
        size += -size % TABLE_ALIGNMENT;
        program->index.tables[table].offset = size;
        program->index.tables[table].size = program->tables[table]->len;
        size += program->tables[table]->len;
    }
    g_autofree char *bytes = g_malloc0(size);
    memcpy(bytes, &program->index, sizeof program->index);
    for (unsigned table = 0; table < ABI_TABLE_COUNT; table++) {
        if (program->tables[table]->len != 0) {
            memcpy(bytes + program->index.tables[table].offset, program->tables[table]->data,
                   program->tables[table]->len);
        }
    }
    LLVMValueRef contents = LLVMConstStringInContext2(emitter->llvm, bytes, size, true);
    LLVMValueRef global = LLVMAddGlobal(emitter->module, LLVMTypeOf(contents), ABI_INDEX_SYMBOL);
    LLVMSetInitializer(global, contents);
    LLVMSetGlobalConstant(global, true);
    LLVMSetAlignment(global, TABLE_ALIGNMENT);
}

static struct emitter new_emitter(struct program *program)
{
    LLVMContextRef llvm = program->context;
    struct emitter emitter = {
        .program = program,
        .llvm = llvm,
        .module = LLVMModuleCreateWithNameInContext("game", llvm),
        .builder = LLVMCreateBuilderInContext(llvm),
        .i1 = LLVMInt1TypeInContext(llvm),
        .i8 = LLVMInt8TypeInContext(llvm),
        .i32 = LLVMInt32TypeInContext(llvm),
        .i64 = LLVMInt64TypeInContext(llvm),
        .pointer = LLVMPointerTypeInContext(llvm, 0),
        .address = LLVMIntTypeInContext(llvm, 8 * program->target->pointer_size),
        .reach_tables = g_hash_table_new(NULL, NULL),
        .values = g_hash_table_new(NULL, NULL),
        .shadows = g_hash_table_new(NULL, NULL),
        .limits = g_hash_table_new(NULL, NULL),
    };
    LLVMTypeRef results[] = {emitter.i64, emitter.i64};
    LLVMTypeRef parameters[] = {emitter.i64, emitter.i64, emitter.i32,
                                emitter.i32, emitter.i32, emitter.i64};
    emitter.hook_type = LLVMFunctionType(LLVMStructTypeInContext(llvm, results, 2, false),
                                         parameters, G_N_ELEMENTS(parameters), false);
    native_prepare(emitter.module);
    return emitter;
}

/* The state ends in the counters, whose number is known last. */
static void add_state(struct emitter *emitter)
{
    const size_t counters = emitter->program->index.counter_count * sizeof(uint64_t);
    LLVMValueRef state =
        add_zeroes(emitter, sizeof(struct abi_state) + counters, TABLE_ALIGNMENT, ABI_STATE_SYMBOL);
    LLVMReplaceAllUsesWith(emitter->state, state);
    LLVMDeleteGlobal(emitter->state);
}

LLVMModuleRef lower_program(struct program *program)
{
    struct emitter emitter = new_emitter(program);
    program->index.memory_size = program->reach.memory_size + -program->reach.memory_size % PAGE;
    emitter.memory = add_zeroes(&emitter, program->index.memory_size, PAGE, ABI_MEMORY_SYMBOL);
    emitter.state = LLVMAddGlobal(emitter.module, emitter.i8, "");
    emitter.dispatcher = LLVMAddFunction(emitter.module, ABI_CALL_SYMBOL ".own", emitter.hook_type);
    ir_mark_function(emitter.dispatcher, "noinline");
    ir_mark_function(emitter.dispatcher, "nounwind");
    export(&emitter, emitter.dispatcher, ABI_CALL_SYMBOL);

    if (program->job.debug) {
        debug_open_module(&emitter);
    }
    flow_order_routines(program);
    spin_find_all(program);
    EACH (struct routine, routine, program->routines) {
        function_declare(&emitter, routine);
    }
    EACH (struct routine, routine, program->routines) {
        function_write(&emitter, routine);
    }
    call_write_dispatcher(&emitter);
    if (program->job.debug) {
        debug_close_module(&emitter);
    }
    probe_unreached(program);
    add_state(&emitter);
    add_index(&emitter);
    return emitter.module;
}
