/* Calls. One that does not match its callee, as old C allows, passes 32-bit words as the console's
 * registers would. So do calls of services and calls through pointers. */
#include "core/compile/lower/assembly.h"
#include "core/compile/lower/emit.h"

/* ---- Words ---- */

static unsigned word_count(LLVMValueRef bits)
{
    return (LLVMGetIntTypeWidth(LLVMTypeOf(bits)) + 31) / 32;
}

static void add_words(const struct emitter *emitter, GPtrArray *words, LLVMValueRef value,
                      bool is_signed)
{
    LLVMTypeRef type = LLVMTypeOf(value);
    if (ir_is_aggregate(type)) {
        for (unsigned i = 0; i < ir_element_count(type); i++) {
            add_words(emitter, words, LLVMBuildExtractValue(emitter->builder, value, i, ""), false);
        }
        return;
    }
    LLVMValueRef bits = value_bits(emitter, value);
    for (unsigned i = 0; i < word_count(bits); i++) {
        LLVMValueRef word = emit_with(emitter, LLVMLShr, bits, 32 * i);
        g_ptr_array_add(words,
                        LLVMBuildIntCast2(emitter->builder, word, emitter->i32, is_signed, ""));
    }
}

/* Where a value's words come from: a list, or else the module's state, which holds `count`. */
struct words {
    const GPtrArray *list;
    LLVMValueRef count;
    unsigned taken;
};

static LLVMValueRef word_place(const struct emitter *emitter, unsigned index)
{
    return emit_state(emitter, offsetof(struct abi_state, words[index]), NULL, 0);
}

static LLVMValueRef take_word(const struct emitter *emitter, struct words *words)
{
    const unsigned index = words->taken++;
    LLVMValueRef zero = LLVMConstNull(emitter->i32);
    if (words->list != NULL || index >= ABI_MAX_WORDS) {
        return words->list != NULL && index < words->list->len ? words->list->pdata[index] : zero;
    }
    LLVMValueRef word =
        LLVMBuildLoad2(emitter->builder, emitter->i32, word_place(emitter, index), "");
    return LLVMBuildSelect(emitter->builder, emit_compare(emitter, LLVMIntUGT, words->count, index),
                           word, zero, "");
}

static LLVMValueRef take_value(const struct emitter *emitter, struct words *words, LLVMTypeRef type)
{
    LLVMValueRef value = LLVMConstNull(type);
    if (ir_is_aggregate(type)) {
        for (unsigned i = 0; i < ir_element_count(type); i++) {
            value =
                LLVMBuildInsertValue(emitter->builder, value,
                                     take_value(emitter, words, ir_element_type(type, i)), i, "");
        }
        return value;
    }
    LLVMValueRef bits = value_bits(emitter, value);
    for (unsigned i = 0; i < word_count(bits); i++) {
        LLVMValueRef word = emit_resize(emitter, take_word(emitter, words), LLVMTypeOf(bits));
        word = emit_with(emitter, LLVMShl, word, 32 * i);
        bits = i == 0 ? word : LLVMBuildOr(emitter->builder, bits, word, "");
    }
    return value_from_bits(emitter, bits, type);
}

/* `value` may be NULL, and `type` void. */
static LLVMValueRef convert(const struct emitter *emitter, LLVMValueRef value, bool is_signed,
                            LLVMTypeRef type)
{
    if (LLVMGetTypeKind(type) == LLVMVoidTypeKind) {
        return NULL;
    }
    if (value != NULL && LLVMTypeOf(value) == type) {
        return value;
    }
    g_autoptr(GPtrArray) list = g_ptr_array_new();
    if (value != NULL) {
        add_words(emitter, list, value, is_signed);
    }
    return take_value(emitter, &(struct words){list}, type);
}

static GPtrArray *argument_words(const struct emitter *emitter, unsigned count)
{
    GPtrArray *words = g_ptr_array_new();
    for (unsigned i = 0; i < count; i++) {
        add_words(emitter, words, value_operand(emitter, i),
                  ir_attribute(emitter->source, i + 1, "signext") != NULL);
    }
    return words;
}

/* Gives their count. */
static LLVMValueRef put_words(const struct emitter *emitter, const GPtrArray *words)
{
    if (words->len > ABI_MAX_WORDS) {
        emit_refuse(emitter, "a call through a pointer with more than 128 words of arguments");
    }
    for (unsigned i = 0; i < MIN(words->len, ABI_MAX_WORDS); i++) {
        LLVMBuildStore(emitter->builder, words->pdata[i], word_place(emitter, i));
    }
    return emit_number(emitter->i32, words->len);
}

/* ---- Calls ---- */

static LLVMValueRef serve(struct emitter *emitter, const struct symbol *service, LLVMValueRef count)
{
    return emit_hook(emitter, ABI_SERVICE, false, emit_number(emitter->i32, service->number), count,
                     NULL);
}

/* `arguments` has room at its start for the fuel and the context. */
static LLVMValueRef call_native(struct emitter *emitter, LLVMValueRef function,
                                LLVMValueRef *arguments, LLVMValueRef context)
{
    LLVMBuilderRef builder = emitter->builder;
    arguments[0] = emit_get(emitter, emitter->fuel);
    arguments[1] = context;
    LLVMValueRef call = LLVMBuildCall2(builder, LLVMGlobalGetValueType(function), function,
                                       arguments, LLVMCountParams(function), "");
    LLVMSetInstructionCallConv(call, LLVMGetFunctionCallConv(function));
    if (emitter->routine == NULL) {
        LLVMAddCallSiteAttribute(call, (unsigned)LLVMAttributeFunctionIndex,
                                 ir_new_attribute(emitter->llvm, "noinline"));
    }
    LLVMBuildStore(builder, LLVMBuildExtractValue(builder, call, 0, ""), emitter->fuel);
    return ir_element_count(LLVMTypeOf(call)) > 1 ? LLVMBuildExtractValue(builder, call, 1, "")
                                                  : NULL;
}

/* Notes the call for the runtime's call stack, and gives the callee's context. */
static LLVMValueRef descend(struct emitter *emitter)
{
    LLVMValueRef context = emit_get(emitter, emitter->context);
    const uint32_t site = program_add_call_site(emitter->program, emitter->source);
    LLVMBuildStore(emitter->builder, emit_number(emitter->i32, site),
                   emit_state(emitter, offsetof(struct abi_state, calls),
                              emit_with(emitter, LLVMLShr, context, 32), sizeof(uint32_t)));
    emitter->calls_runtime = true;
    return emit_with(emitter, LLVMAdd, context, (uint64_t)1 << 32);
}

static void take_parameters(const struct emitter *emitter, struct words *words,
                            LLVMValueRef function, LLVMValueRef *arguments)
{
    for (unsigned i = EMIT_OWN_PARAMETERS; i < LLVMCountParams(function); i++) {
        arguments[i] = take_value(emitter, words, LLVMTypeOf(LLVMGetParam(function, i)));
    }
}

static bool gives_signed(const struct routine *routine)
{
    return ir_attribute(routine->symbol->value, 0, "signext") != NULL;
}

/* Whether the caller ignores a struct that the callee only has a service fill in. Most games ignore
 * the collisions that their drawing calls return, so these need not be worked out. */
static bool drops_result(const struct emitter *emitter, LLVMValueRef function)
{
    if (ir_attribute(emitter->source, 1, "sret") == NULL || LLVMCountParams(function) == 0) {
        return false;
    }
    LLVMValueRef result = LLVMGetOperand(emitter->source, 0);
    LLVMValueRef filler = ir_only_user(LLVMGetParam(function, 0));
    if (!LLVMIsAAllocaInst(result) || ir_only_user(result) == NULL || !LLVMIsACallInst(filler)) {
        return false;
    }
    const struct symbol *service = symbols_callee(emitter->program, filler);
    return service != NULL && service->kind == SYMBOL_SERVICE &&
           service->number >= ABI_SERVICE_COUNT;
}

static LLVMValueRef call_routine(struct emitter *emitter, const struct routine *routine)
{
    static const char *const writers[] = {"memcpy", "memmove", "memset", "strncpy", NULL};
    if (routine->symbol->unit->origin == ORIGIN_LIBC &&
        g_strv_contains(writers, routine->symbol->name)) {
        memory_check_block(emitter);
    }
    const unsigned wanted = LLVMCountParams(routine->symbol->value);
    const bool is_variadic = LLVMIsFunctionVarArg(LLVMGlobalGetValueType(routine->symbol->value));
    const unsigned given =
        MIN(LLVMGetNumArgOperands(emitter->source), is_variadic ? wanted : UINT_MAX);
    g_autofree LLVMValueRef *arguments = g_new(LLVMValueRef, EMIT_OWN_PARAMETERS + wanted);
    bool matches = given >= wanted;
    for (unsigned i = 0; matches && i < wanted; i++) {
        const unsigned place = EMIT_OWN_PARAMETERS + i;
        arguments[place] = value_operand(emitter, i);
        matches =
            LLVMTypeOf(arguments[place]) == LLVMTypeOf(LLVMGetParam(routine->function, place));
    }
    if (!matches) {
        g_autoptr(GPtrArray) list = argument_words(emitter, given);
        take_parameters(emitter, &(struct words){list}, routine->function, arguments);
    }
    if (drops_result(emitter, routine->symbol->value)) {
        arguments[EMIT_OWN_PARAMETERS] = LLVMConstNull(LLVMTypeOf(arguments[EMIT_OWN_PARAMETERS]));
    }
    frame_push_arguments(emitter, given);
    return call_native(emitter, routine->function, arguments,
                       routine->is_silent ? emit_get(emitter, emitter->context) : descend(emitter));
}

static LLVMValueRef call_pointer(struct emitter *emitter)
{
    const unsigned fixed = LLVMCountParamTypes(LLVMGetCalledFunctionType(emitter->source));
    g_autoptr(GPtrArray) words = argument_words(emitter, fixed);
    frame_push_arguments(emitter, fixed);
    LLVMValueRef arguments[6] = {[2] = emit_site(emitter), [5] = LLVMGetUndef(emitter->i64)};
    arguments[3] =
        emit_resize(emitter, value_of(emitter, LLVMGetCalledValue(emitter->source)), emitter->i32);
    arguments[4] = put_words(emitter, words);
    return call_native(emitter, emitter->dispatcher, arguments, descend(emitter));
}

/* ---- Inline assembly ---- */

static LLVMValueRef serve_two(struct emitter *emitter, const struct symbol *service, uint32_t first,
                              LLVMValueRef second)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    g_ptr_array_add(words, emit_number(emitter->i32, first));
    if (second != NULL) {
        g_ptr_array_add(words, convert(emitter, second, false, emitter->i32));
    }
    return serve(emitter, service, put_words(emitter, words));
}

static LLVMValueRef get_slot(struct emitter *emitter, uint32_t slot, LLVMTypeRef type)
{
    const struct symbol *get = assembly_service(emitter->program, "__asm_get");
    return convert(emitter, serve_two(emitter, get, slot, NULL), false, type);
}

LLVMValueRef call_assembly_result(struct emitter *emitter, LLVMTypeRef type)
{
    return get_slot(emitter, 0, type);
}

static void set_slots(struct emitter *emitter, const struct assembly *assembly)
{
    enum {
        ARGUMENT_SLOTS = 4
    };
    const struct symbol *set = assembly_service(emitter->program, "__asm_set");
    for (unsigned i = assembly->output_count; i < assembly->operand_count; i++) {
        serve_two(emitter, set, assembly->slots[i],
                  value_operand(emitter, i - assembly->output_count));
    }
    if (set == NULL || assembly->operand_count != 0 || assembly->steps->len == 0 ||
        emitter->has_bare_assembly) {
        return;
    }
    emitter->has_bare_assembly = true;
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (unsigned i = 0; i < LLVMCountParams(emitter->routine->symbol->value); i++) {
        add_words(emitter, words, LLVMGetParam(emitter->function, EMIT_OWN_PARAMETERS + i),
                  ir_attribute(emitter->routine->symbol->value, i + 1, "signext") != NULL);
    }
    for (unsigned i = 0; i < MIN(words->len, ARGUMENT_SLOTS); i++) {
        serve_two(emitter, set, i, words->pdata[i]);
    }
}

static LLVMValueRef lower_assembly(struct emitter *emitter, LLVMTypeRef type)
{
    g_autoptr(assembly_owner) assembly = assembly_read(emitter->program, emitter->source);
    if (assembly->refused != NULL) {
        g_autofree char *what = g_strdup_printf("the assembly `%.60s`", assembly->refused);
        return emit_refuse(emitter, what);
    }
    set_slots(emitter, assembly);
    for (unsigned i = 0; i < assembly->steps->len; i++) {
        const struct assembly_step *step = &g_array_index(assembly->steps, struct assembly_step, i);
        serve_two(emitter, step->service, step->argument, NULL);
    }
    if (!ir_is_aggregate(type)) {
        return LLVMGetTypeKind(type) != LLVMVoidTypeKind
                   ? get_slot(emitter, assembly->slots[0], type)
                   : NULL;
    }
    LLVMValueRef outputs = LLVMConstNull(type);
    for (unsigned i = 0; i < ir_element_count(type); i++) {
        LLVMValueRef output = get_slot(emitter, assembly->slots[i], ir_element_type(type, i));
        outputs = LLVMBuildInsertValue(emitter->builder, outputs, output, i, "");
    }
    return outputs;
}

LLVMValueRef call_lower(struct emitter *emitter)
{
    LLVMValueRef call = emitter->source;
    LLVMTypeRef type = value_type(emitter, LLVMTypeOf(call));
    if (ir_intrinsic(call) != NULL) {
        return intrinsic_lower(emitter, ir_intrinsic(call));
    }
    if (ir_is_assembly(call)) {
        return lower_assembly(emitter, type);
    }
    const struct symbol *callee = symbols_callee(emitter->program, call);
    LLVMValueRef context = emit_get(emitter, emitter->context);
    LLVMValueRef result = NULL;
    bool is_signed = false;
    if (callee == NULL) {
        result = call_pointer(emitter);
    } else if (callee->kind == SYMBOL_FUNCTION) {
        result = call_routine(emitter, callee->routine);
        is_signed = gives_signed(callee->routine);
    } else if (callee->kind == SYMBOL_SERVICE) {
        g_autoptr(GPtrArray) words = argument_words(emitter, LLVMGetNumArgOperands(call));
        result = serve(emitter, callee, put_words(emitter, words));
    }
    LLVMBuildStore(emitter->builder, context, emitter->context);
    return convert(emitter, result, is_signed, type);
}

/* ---- The dispatcher: an `abi_hook` whose arguments are an address and a count of words ---- */

static void give(const struct emitter *emitter, LLVMValueRef value, bool is_signed)
{
    LLVMValueRef result[] = {NULL, convert(emitter, value, is_signed, emitter->i64)};
    result[0] = emit_get(emitter, emitter->fuel);
    LLVMBuildAggregateRet(emitter->builder, result, 2);
}

static void dispatch_to(struct emitter *emitter, const struct symbol *symbol, LLVMValueRef count)
{
    if (symbol->kind != SYMBOL_FUNCTION) {
        give(emitter, symbol->kind == SYMBOL_SERVICE ? serve(emitter, symbol, count) : NULL, false);
        return;
    }
    LLVMValueRef function = symbol->routine->function;
    g_autofree LLVMValueRef *arguments = g_new(LLVMValueRef, LLVMCountParams(function));
    take_parameters(emitter, &(struct words){NULL, count}, function, arguments);
    give(emitter, call_native(emitter, function, arguments, emit_get(emitter, emitter->context)),
         gives_signed(symbol->routine));
}

void call_write_dispatcher(struct emitter *emitter)
{
    emitter->routine = NULL;
    function_open(emitter, emitter->dispatcher);
    LLVMValueRef address = LLVMGetParam(emitter->dispatcher, 3);
    LLVMValueRef count = LLVMGetParam(emitter->dispatcher, 4);
    LLVMBasicBlockRef other = emit_new_block(emitter);
    LLVMValueRef choice =
        LLVMBuildSwitch(emitter->builder, address, other, emitter->program->pointed_at->len);
    EACH (struct symbol, symbol, emitter->program->pointed_at) {
        LLVMBasicBlockRef block = emit_new_block(emitter);
        LLVMAddCase(choice, emit_number(emitter->i32, symbol->address), block);
        LLVMPositionBuilderAtEnd(emitter->builder, block);
        dispatch_to(emitter, symbol, count);
    }
    LLVMPositionBuilderAtEnd(emitter->builder, other);
    give(emitter, emit_hook(emitter, ABI_CALL, false, address, count, NULL), false);
}
