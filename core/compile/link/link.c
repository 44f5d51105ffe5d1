/* Walks from the entry to all that the game can reach, compiling SDK files as they are wanted. */
#include "core/compile/link/link.h"

#include "core/compile/ir.h"
#include "core/compile/lower/flow.h"
#include "core/compile/source/source.h"

struct missing {
    const char *name;
    struct place place;
    bool is_function;
    const struct symbol *assembly; /* It exists, but as instructions. */
};

struct walk {
    struct program *program;
    GPtrArray *queue;
    GHashTable *wanted; /* Names that a file of the SDK might define, or define better. */
    GArray *missing;
    LLVMValueRef user; /* The instruction or variable whose needs are being followed. */
    bool data_only;
};

static void mark(struct walk *walk, struct symbol *symbol)
{
    if (!symbol->is_reached) {
        symbol->is_reached = true;
        g_ptr_array_add(walk->queue, symbol);
    }
}

static void note_missing(struct walk *walk, struct missing missing)
{
    for (unsigned i = 0; i < walk->missing->len; i++) {
        if (strcmp(g_array_index(walk->missing, struct missing, i).name, missing.name) == 0) {
            return;
        }
    }
    if (walk->user != NULL) {
        missing.place = program_place(walk->user);
    }
    g_array_append_val(walk->missing, missing);
}

static void need(struct walk *walk, const char *name, struct symbol *symbol, bool is_function)
{
    if (walk->data_only && (symbol == NULL || is_function)) {
        return;
    }
    if (symbol == NULL || (symbol->unit != NULL && symbol->unit->origin == ORIGIN_LIBC) ||
        symbol->kind == SYMBOL_SERVICE) {
        g_hash_table_add(walk->wanted, (void *)name);
    }
    if (symbol == NULL || (symbol->kind == SYMBOL_LABEL && is_function)) {
        note_missing(walk, (struct missing){name, .is_function = is_function, .assembly = symbol});
    } else {
        mark(walk, symbol);
    }
}

static void point_at(struct walk *walk, struct symbol *symbol)
{
    if (symbol != NULL && symbol->is_reached && !symbol->is_pointed_at && !walk->data_only &&
        (symbol->kind == SYMBOL_FUNCTION || symbol->kind == SYMBOL_STUB ||
         symbol->kind == SYMBOL_SERVICE)) {
        symbol->is_pointed_at = true;
        g_ptr_array_add(walk->program->pointed_at, symbol);
    }
}

static void follow(struct walk *walk, LLVMValueRef value, bool is_called)
{
    if (LLVMIsAGlobalVariable(value) && g_strcmp0(LLVMGetSection(value), "llvm.metadata") == 0) {
        return;
    }
    if (LLVMIsAGlobalValue(value)) {
        struct symbol *symbol = symbols_find(walk->program, value);
        if (symbol == NULL && LLVMGetLinkage(value) == LLVMExternalWeakLinkage) {
            g_hash_table_add(walk->wanted, (void *)ir_name(value));
        } else if (!LLVMIsAFunction(value) || LLVMGetIntrinsicID(value) == 0) {
            need(walk, ir_name(value), symbol, LLVMIsAFunction(value) != NULL);
            point_at(walk, is_called ? NULL : symbol);
        }
    } else if (LLVMIsAConstant(value) && !LLVMIsABlockAddress(value)) {
        for (unsigned i = 0; i < ir_operand_count(value); i++) {
            follow(walk, LLVMGetOperand(value, i), false);
        }
    }
}

static void follow_function(struct walk *walk, struct symbol *symbol)
{
    if (symbol->routine == NULL) {
        symbol->routine = flow_new_routine(symbol);
    }
    g_ptr_array_add(walk->program->routines, symbol->routine);
    EACH (struct block, block, symbol->routine->blocks) {
        EACH_INSTRUCTION (instruction, block->source) {
            const unsigned count = ir_operand_count(instruction);
            walk->user = instruction;
            for (unsigned i = 0; i < count; i++) {
                follow(walk, LLVMGetOperand(instruction, i),
                       LLVMIsACallInst(instruction) && i + 1 == count);
            }
        }
    }
}

static void follow_relocations(struct walk *walk, const struct symbol *piece)
{
    for (unsigned i = 0; i < piece->relocations->len; i++) {
        const struct relocation *word = &g_array_index(piece->relocations, struct relocation, i);
        struct symbol *target = word->target != NULL
                                    ? word->target
                                    : g_hash_table_lookup(walk->program->by_name, word->name);
        need(walk, word->name, target, target != NULL && target->kind == SYMBOL_FUNCTION);
        point_at(walk, target);
    }
}

static void follow_queue(struct walk *walk, unsigned from)
{
    for (unsigned i = from; i < walk->queue->len; i++) {
        struct symbol *symbol = walk->queue->pdata[i];
        walk->user = symbol->value;
        if (symbol->kind == SYMBOL_FUNCTION) {
            follow_function(walk, symbol);
        } else if (symbol->kind == SYMBOL_LABEL) {
            mark(walk, symbol->parent);
        } else if (symbol->relocations != NULL) {
            follow_relocations(walk, symbol);
        } else if (symbol->kind == SYMBOL_DATA) {
            follow(walk, LLVMGetInitializer(symbol->value), false);
        }
    }
}

/* A replay may read a variable that no code names, and banked data is found by its address. */
static void keep_variables(struct walk *walk)
{
    const unsigned from = walk->queue->len;
    walk->data_only = true;
    EACH (struct unit, unit, walk->program->units) {
        EACH (struct symbol, symbol, unit->symbols) {
            if (unit->origin == ORIGIN_GAME && symbol->kind == SYMBOL_DATA &&
                (symbol->value != NULL
                     ? g_hash_table_lookup(walk->program->by_name, symbol->name) == symbol
                     : !symbol->is_code && symbol->relocations->len == 0)) {
                mark(walk, symbol);
            }
        }
    }
    follow_queue(walk, from);
}

static void walk_from_entry(struct walk *walk)
{
    struct program *program = walk->program;
    EACH (struct symbol, symbol, walk->queue) {
        symbol->is_reached = false;
        symbol->is_pointed_at = false;
    }
    g_ptr_array_set_size(walk->queue, 0);
    g_ptr_array_set_size(program->routines, 0);
    g_ptr_array_set_size(program->pointed_at, 0);
    g_array_set_size(walk->missing, 0);
    walk->user = NULL;
    struct symbol *entry = g_hash_table_lookup(program->by_name, LINK_ENTRY);
    need(walk, LINK_ENTRY, entry, true);
    point_at(walk, entry);
    follow_queue(walk, 0);
}

/* Assembly at file scope is built as a file of its own. */
static GPtrArray *add_units(struct program *program, GPtrArray *units)
{
    GPtrArray *assembly = g_ptr_array_new();
    clang_compile(program, units);
    EACH (struct unit, unit, units) {
        if (unit->product == NULL) {
            continue;
        }
        g_ptr_array_add(program->units, unit);
        if (unit->is_assembly) {
            object_add_unit(program, unit);
            continue;
        }
        promote_unit(program, unit);
        symbols_add_unit(program, unit);
        size_t length = 0;
        const char *text = LLVMGetModuleInlineAsm(unit->module, &length);
        if (length != 0 && program->target->file_scope_assembly) {
            struct unit *part = project_new_unit(unit->name, unit->origin);
            part->is_assembly = true;
            part->text = text;
            g_ptr_array_add(assembly, part);
        }
    }
    return assembly;
}

/* What the game's files declare is what they will want first. Asking now saves a round. */
static void want_declared(struct walk *walk)
{
    EACH (struct unit, unit, walk->program->units) {
        for (LLVMValueRef function = unit->module ? LLVMGetFirstFunction(unit->module) : NULL;
             function != NULL; function = LLVMGetNextFunction(function)) {
            if (symbols_find(walk->program, function) == NULL) {
                g_hash_table_add(walk->wanted, (void *)ir_name(function));
            }
        }
    }
}

static void report_missing(struct program *program, const struct missing *missing)
{
    if (missing->assembly != NULL) {
        program_error(
            program, missing->place,
            "%s is written in assembly, in %s, which goldcart cannot run. Define it in C, "
            "or name it under `stub` in the manifest",
            missing->name, missing->assembly->unit->name);
    } else if (strcmp(missing->name, "main") == 0) {
        program_error(program, (struct place){0}, "none of the game's sources defines main");
    } else {
        program_error(
            program, missing->place,
            "%s is not defined by the game, nor by goldcart's SDK for %s. Add its file to "
            "`sources`%s",
            missing->name, program->machine->name,
            missing->is_function ? ", or name it under `stub`" : " or `binary`");
    }
}

/* Addresses must not depend on the round in which a file of the SDK was wanted. */
static int compare_units(const void *left_unit, const void *right_unit)
{
    const struct unit *left = *(const struct unit *const *)left_unit;
    const struct unit *right = *(const struct unit *const *)right_unit;
    if (left->origin != right->origin) {
        return left->origin < right->origin ? -1 : 1;
    }
    return left->origin == ORIGIN_GAME ? 0 : strcmp(left->name, right->name);
}

void link_program(struct program *program)
{
    struct walk walk = {
        .program = program,
        .queue = g_ptr_array_new(),
        .wanted = g_hash_table_new(g_str_hash, g_str_equal),
        .missing = g_array_new(false, false, sizeof(struct missing)),
    };
    struct sdk *sdk = sdk_open(program);
    symbols_add_builtin(program);
    GPtrArray *units = project_units(program);
    for (unsigned round = 0; units->len != 0 && program->errors->len == 0; round++) {
        add_units(program, add_units(program, units));
        if (round == 0) {
            want_declared(&walk);
        }
        walk_from_entry(&walk);
        units = sdk_take_units(sdk, walk.wanted);
        if (units->len == 0 && walk.missing->len != 0) {
            units = sdk_take_units(sdk, NULL);
        }
    }
    const bool compiled = program->errors->len == 0;
    for (unsigned i = 0; compiled && i < walk.missing->len; i++) {
        report_missing(program, &g_array_index(walk.missing, struct missing, i));
    }
    keep_variables(&walk);
    g_ptr_array_sort(program->units, compare_units);
}
