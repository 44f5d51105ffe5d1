/* Which definition each name stands for. */
#include "core/compile/ir.h"
#include "core/compile/link/link.h"

struct symbol *symbols_new(struct unit *unit, enum symbol_kind kind, const char *name)
{
    struct symbol *symbol = g_new0(struct symbol, 1);
    *symbol =
        (struct symbol){.kind = kind, .name = name, .unit = unit, .section = "", .alignment = 1};
    if (unit != NULL) {
        g_ptr_array_add(unit->symbols, symbol);
    }
    return symbol;
}

struct place symbols_place(const struct symbol *symbol)
{
    const bool has_line = symbol->value != NULL && symbol->kind != SYMBOL_LABEL &&
                          LLVMGetDebugLocLine(symbol->value) != 0;
    return has_line ? program_place(symbol->value)
                    : (struct place){symbol->unit != NULL ? symbol->unit->name : NULL};
}

/* Lower wins. */
static unsigned rank(const struct symbol *symbol)
{
    if (symbol->unit == NULL) {
        return symbol->kind == SYMBOL_STUB ? 0 : 1 + 2 * ORIGIN_COUNT;
    }
    return 1 + 2 * symbol->unit->origin + symbol->is_weak;
}

void symbols_export(struct program *program, struct symbol *symbol)
{
    const struct symbol *old = g_hash_table_lookup(program->by_name, symbol->name);
    if (old == NULL || rank(symbol) < rank(old) ||
        (rank(symbol) == rank(old) && symbol->is_weak && !old->is_fixed &&
         (symbol->size > old->size || symbol->is_fixed))) {
        g_hash_table_insert(program->by_name, (void *)symbol->name, symbol);
    } else if (rank(symbol) == rank(old) && !symbol->is_weak && symbol->unit != NULL) {
        const struct place first = symbols_place(old);
        program_error(program, symbols_place(symbol),
                      "%s is defined twice: when compiling %s, and at %s:%u when compiling %s",
                      symbol->name, symbol->unit->name, first.file, first.line, old->unit->name);
    }
}

static void add_service(struct program *program, const char *name, uint32_t number)
{
    struct symbol *symbol = symbols_new(NULL, SYMBOL_SERVICE, name);
    symbol->number = number;
    symbols_export(program, symbol);
}

void symbols_add_builtin(struct program *program)
{
    static const char *const own[ABI_SERVICE_COUNT] = {ABI_SERVICE_NAMES};
    uint32_t number = 0;
    for (; number < ABI_SERVICE_COUNT; number++) {
        add_service(program, own[number], number);
    }
    for (const struct machine_service *service = program->machine->services;
         service != NULL && service->name != NULL; service++) {
        add_service(program, service->name, number++);
    }
    for (const char *const *name = program->job.stubs; *name != NULL; name++) {
        symbols_export(program, symbols_new(NULL, SYMBOL_STUB, *name));
    }
    symbols_export(program, symbols_new(NULL, SYMBOL_ADDRESS, "__heap_start"));
    symbols_export(program, symbols_new(NULL, SYMBOL_ADDRESS, "__heap_end"));
}

static bool is_local(LLVMValueRef value)
{
    return LLVMGetLinkage(value) == LLVMInternalLinkage ||
           LLVMGetLinkage(value) == LLVMPrivateLinkage;
}

static bool is_inline(LLVMValueRef value)
{
    return LLVMIsAFunction(value) && ir_function_is(value, "alwaysinline");
}

static struct symbol *add_value(struct program *program, struct unit *unit, enum symbol_kind kind,
                                LLVMValueRef value)
{
    struct symbol *symbol = symbols_new(unit, kind, ir_name(value));
    symbol->value = value;
    symbol->is_weak = LLVMGetLinkage(value) != LLVMExternalLinkage || is_inline(value);
    g_hash_table_insert(program->by_value, value, symbol);
    return symbol;
}

static void add_variable(struct program *program, struct unit *unit, LLVMValueRef global)
{
    struct symbol *symbol = add_value(program, unit, SYMBOL_DATA, global);
    symbol->size = constant_size(program, LLVMGlobalGetValueType(global));
    symbol->alignment =
        ir_alignment(global, LLVMGlobalGetValueType(global), program->target->data_alignment);
    symbol->is_read_only = LLVMIsGlobalConstant(global);
    if (LLVMGetSection(global) != NULL) {
        symbol->section = LLVMGetSection(global);
    }
}

/* Each annotation is the object, its text, a file, a line and a struct of arguments. */
static void fix_addresses(struct program *program, const struct unit *unit)
{
    LLVMValueRef list = LLVMGetNamedGlobal(unit->module, "llvm.global.annotations");
    for (unsigned i = 0; list != NULL && i < ir_operand_count(LLVMGetInitializer(list)); i++) {
        LLVMValueRef note = LLVMGetOperand(LLVMGetInitializer(list), i);
        struct symbol *symbol = g_hash_table_lookup(program->by_value, LLVMGetOperand(note, 0));
        LLVMValueRef text = LLVMGetInitializer(LLVMGetOperand(note, 1));
        LLVMValueRef arguments = LLVMGetOperand(note, 4);
        size_t length = 0;
        if (symbol == NULL || symbol->kind != SYMBOL_DATA || !LLVMIsAGlobalVariable(arguments) ||
            !LLVMIsAConstantDataSequential(text) ||
            strcmp(LLVMGetAsString(text, &length), "at") != 0) {
            continue;
        }
        LLVMValueRef address = LLVMGetAggregateElement(LLVMGetInitializer(arguments), 0);
        symbol->address = (uint32_t)constant_number(program, address);
        symbol->is_fixed = true;
        symbol->is_weak = true;
    }
}

static void refuse_constructors(struct program *program, const struct unit *unit)
{
    LLVMValueRef list = LLVMGetNamedGlobal(unit->module, "llvm.global_ctors");
    if (list != NULL) {
        LLVMValueRef first = LLVMGetOperand(LLVMGetOperand(LLVMGetInitializer(list), 0), 1);
        program_error(program, program_place(first),
                      "goldcart does not run constructors. Call %s from main", ir_name(first));
    }
}

void symbols_add_unit(struct program *program, struct unit *unit)
{
    EACH_GLOBAL (global, unit->module) {
        if (!LLVMIsDeclaration(global) && g_strcmp0(LLVMGetSection(global), "llvm.metadata") != 0) {
            add_variable(program, unit, global);
        }
    }
    describe_sort_variables(program, unit);
    EACH_FUNCTION (function, unit->module) {
        if (!LLVMIsDeclaration(function)) {
            add_value(program, unit, SYMBOL_FUNCTION, function);
        }
    }
    for (LLVMValueRef alias = LLVMGetFirstGlobalAlias(unit->module); alias != NULL;
         alias = LLVMGetNextGlobalAlias(alias)) {
        struct symbol *target = g_hash_table_lookup(program->by_value, LLVMAliasGetAliasee(alias));
        if (target != NULL) {
            add_value(program, unit, SYMBOL_LABEL, alias)->parent = target;
        }
    }
    fix_addresses(program, unit);
    refuse_constructors(program, unit);
    EACH (struct symbol, symbol, unit->symbols) {
        if (!is_local(symbol->value)) {
            symbols_export(program, symbol);
        }
    }
}

struct symbol *symbols_find(const struct program *program, LLVMValueRef value)
{
    if (!LLVMIsAGlobalValue(value)) {
        return NULL;
    }
    struct symbol *own = g_hash_table_lookup(program->by_value, value);
    struct symbol *named = g_hash_table_lookup(program->by_name, ir_name(value));
    const bool is_stubbed = named != NULL && named->kind == SYMBOL_STUB && LLVMIsAFunction(value) &&
                            (own == NULL || !is_local(value) || own->unit->origin == ORIGIN_GAME);
    struct symbol *symbol =
        own != NULL && !is_stubbed && (is_local(value) || is_inline(value)) ? own : named;
    return symbol != NULL && symbol->kind == SYMBOL_LABEL && symbol->value != NULL ? symbol->parent
                                                                                   : symbol;
}

struct symbol *symbols_callee(const struct program *program, LLVMValueRef call)
{
    struct symbol *symbol = symbols_find(program, LLVMGetCalledValue(call));
    return symbol != NULL && (symbol->kind == SYMBOL_FUNCTION || symbol->kind == SYMBOL_SERVICE ||
                              symbol->kind == SYMBOL_STUB)
               ? symbol
               : NULL;
}

uint32_t symbols_address(const struct symbol *symbol)
{
    return symbol->kind == SYMBOL_LABEL ? symbol->parent->address + symbol->number
                                        : symbol->address;
}
