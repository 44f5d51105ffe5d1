/* Decides which loops are watched for idle passes. A loop that ends by its own work is not.
 *
 *     while (VCOUNT != 160);                  Open: only the hardware ends it.
 *     for (;;) seed++;                        Open: only handlers do anything.
 *     while (!seen && --left);                A timeout, if a handler can set `seen`.
 *     for (i = 0; i < 1000; i++);             A delay: see delay.c.
 *     while (n != 1) n = n & 1 ? 3 * n + 1 : n / 2;    Work: its own locals decide.
 *     for (i = 0; i < n && !found; i++) found = test(i);    Work: the count is used.
 */
#include "core/compile/lower/spin.h"

#include "core/compile/ir.h"

enum {
    MAX_WATCHED = 48
};

/* A backward slice: all that some values are made from, in one pass and in those before it. */
struct slice {
    struct program *program;
    const struct region *region;
    GHashTable *seen; /* Values and variables. */
    bool has_state;
    bool has_reads;
    bool reads_outside; /* A handler or the hardware may change one of those. */
    bool has_merge;     /* The value also depends on which path the pass took. */
};

static void follow(struct slice *slice, LLVMValueRef value);

static bool is_in(const struct region *region, LLVMValueRef value)
{
    return LLVMIsAInstruction(value) && region_holds(region, LLVMGetInstructionParent(value));
}

/* The value that chooses among a block's successors, or NULL if it has only one. */
static LLVMValueRef condition_of(LLVMBasicBlockRef block)
{
    LLVMValueRef jump = LLVMGetBasicBlockTerminator(block);
    return LLVMGetNumSuccessors(jump) > 1 ? LLVMGetOperand(jump, 0) : NULL;
}

static bool writes(const struct slice *slice, LLVMValueRef instruction,
                   const struct variable *location)
{
    const struct region *callee = region_of_call(slice->program, instruction);
    for (unsigned i = 0; callee != NULL && i < callee->variables->len; i++) {
        const struct variable *theirs = callee->variables->pdata[i];
        if (theirs->is_stored && variables_overlap(theirs, location)) {
            return true;
        }
    }
    return LLVMIsAStoreInst(instruction) &&
           region_location(slice->program, slice->region, instruction) == location;
}

/* Follows the stored locations that a read of `read`, or of anywhere, can see. */
static void follow_read(struct slice *slice, const struct variable *read)
{
    EACH (struct variable, location, slice->region->variables) {
        if (location->phi != NULL || !location->is_stored ||
            (read && !variables_overlap(read, location)) ||
            !g_hash_table_add(slice->seen, location)) {
            continue;
        }
        slice->has_state = true;
        EACH (struct block, block, slice->region->blocks) {
            EACH_INSTRUCTION (instruction, block->source) {
                if (writes(slice, instruction, location)) {
                    follow(slice, instruction);
                }
            }
        }
    }
}

static void follow_callee(struct slice *slice, const struct region *callee)
{
    EACH (struct variable, location, callee->variables) {
        if (location->is_loaded) {
            follow_read(slice, callee->reads_anywhere ? NULL : location);
        }
    }
    if (callee->reads_anywhere) {
        follow_read(slice, NULL);
    }
}

static void follow_phi(struct slice *slice, LLVMValueRef phi)
{
    const struct region *region = slice->region;
    const bool is_local = LLVMGetInstructionParent(phi) == region->header->source;
    struct variable *variable = g_hash_table_lookup(region->owners, phi);
    slice->has_merge |= !is_local;
    if (is_local && variable != NULL) {
        g_hash_table_add(slice->seen, variable);
        slice->has_state = true;
    }
    for (unsigned i = 0; i < LLVMCountIncoming(phi); i++) {
        if (region_holds(region, LLVMGetIncomingBlock(phi, i))) {
            follow(slice, LLVMGetIncomingValue(phi, i));
        }
    }
}

static void follow(struct slice *slice, LLVMValueRef value)
{
    if (!is_in(slice->region, value) || !g_hash_table_add(slice->seen, value)) {
        return;
    }
    if (LLVMIsAPHINode(value)) {
        follow_phi(slice, value);
        return;
    }
    slice->has_reads |= LLVMIsALoadInst(value) || LLVMIsACallInst(value);
    slice->reads_outside |= region_reads_outside(slice->program, value);
    if (LLVMIsALoadInst(value)) {
        const struct variable *location = region_location(slice->program, slice->region, value);
        if (location != NULL || slice->region->reads_anywhere) {
            follow_read(slice, location);
        }
    } else if (region_of_call(slice->program, value) != NULL) {
        follow_callee(slice, region_of_call(slice->program, value));
    }
    for (unsigned i = 0; i < ir_operand_count(value); i++) {
        follow(slice, LLVMGetOperand(value, i));
    }
}

/* Adds the single tests that a condition with `&&`, `||` and `!` is made of. */
static void add_tests(const struct region *region, LLVMValueRef condition, GHashTable *tests)
{
    if (condition == NULL || !is_in(region, condition)) {
        return;
    }
    const bool is_truth =
        LLVMTypeOf(condition) == LLVMInt1TypeInContext(LLVMGetTypeContext(LLVMTypeOf(condition)));
    if (is_truth && LLVMIsAPHINode(condition) &&
        LLVMGetInstructionParent(condition) != region->header->source) {
        for (unsigned i = 0; i < LLVMCountIncoming(condition); i++) {
            add_tests(region, LLVMGetIncomingValue(condition, i), tests);
            add_tests(region, condition_of(LLVMGetIncomingBlock(condition, i)), tests);
        }
    } else if (is_truth && LLVMGetInstructionOpcode(condition) == LLVMXor) {
        add_tests(region, LLVMGetOperand(condition, 0), tests);
    } else {
        g_hash_table_add(tests, condition);
    }
}

/* The tests that can end the loop, counted by their kind. A test may be of none of these kinds. */
struct exits {
    unsigned test_count;
    unsigned limit_count; /* `i < n` */
    unsigned flag_count;  /* `!vblank_seen`, which only a handler or the hardware changes. */
    unsigned fixed_count; /* `!paused`, which nothing changes while the loop runs. */
    bool has_busy_limit;  /* The count of some limit is also used, as in `a[i]`. */
    const struct variable *induction; /* That of the last limit. */
};

/* The variable that a test such as `i < n` compares, if the loop steps it. */
static const struct variable *induction_of(const struct region *region, LLVMValueRef test)
{
    for (unsigned side = 0; LLVMIsAICmpInst(test) && side < 2; side++) {
        const struct variable *variable =
            g_hash_table_lookup(region->owners, LLVMGetOperand(test, side));
        if (variable != NULL && variable->is_stepped) {
            return variable;
        }
    }
    return NULL;
}

/* `made_from` receives all that the tests are made from. */
static struct exits classify_exits(struct program *program, const struct region *region,
                                   GHashTable *made_from)
{
    g_autoptr(GHashTable) tests = g_hash_table_new(NULL, NULL);
    EACH (struct block, block, region->blocks) {
        EACH (struct block, next, block->next) {
            if (!g_hash_table_contains(region->loop, next->source)) {
                add_tests(region, condition_of(block->source), tests);
            }
        }
    }
    struct exits exits = {g_hash_table_size(tests)};
    g_autoptr(GList) list = g_hash_table_get_keys(tests);
    for (const GList *test = list; test != NULL; test = test->next) {
        g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
        struct slice slice = {program, region, seen};
        follow(&slice, test->data);
        follow(&(struct slice){program, region, made_from}, test->data);
        const struct variable *induction = induction_of(region, test->data);
        if (induction != NULL) {
            exits.limit_count++;
            exits.has_busy_limit |= induction->is_used;
            exits.induction = induction;
        } else if (!slice.has_state) {
            exits.flag_count += slice.reads_outside;
            exits.fixed_count += !slice.reads_outside;
        }
    }
    return exits;
}

/* Whether every path round the region goes through a block. */
static bool is_in_every_pass(const struct region *region, const struct block *wanted)
{
    EACH (struct block, block, region->blocks) {
        EACH (struct block, next, block->next) {
            if (block->index < wanted->index && region_holds(region, next->source) &&
                (next->index > wanted->index || next == region->header)) {
                return false;
            }
        }
    }
    return true;
}

/* Whether only a value from outside can lead out of the region. In
 *
 *     while (!seen) if (++phase == 3) phase = 0;
 *
 * the loop's own local decides a branch, but not the one that ends it, so this is still a wait. */
static bool only_flags_end(struct program *program, const struct region *region)
{
    g_autoptr(GHashTable) tests = g_hash_table_new(NULL, NULL);
    EACH (struct region, callee, region->callees) {
        if (callee->may_have_side_effects) {
            return false;
        }
    }
    EACH (struct block, block, region->blocks) {
        EACH (struct block, next, block->next) {
            if (region_holds(region, next->source)) {
                continue;
            }
            if (!is_in_every_pass(region, block)) {
                return false;
            }
            add_tests(region, condition_of(block->source), tests);
        }
    }
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GList) list = g_hash_table_get_keys(tests);
    struct slice slice = {program, region, seen};
    for (const GList *test = list; test != NULL; test = test->next) {
        follow(&slice, test->data);
    }
    return slice.has_reads && !slice.has_state && !slice.has_merge;
}

/* Marks the variables that can decide a branch. Says whether the loop's own locals decide all of
 * them, in which case it is a computation and no wait. */
static bool steer(struct program *program, const struct region *region)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    struct slice slice = {program, region, seen};
    EACH (struct block, block, region->blocks) {
        if (condition_of(block->source) != NULL) {
            follow(&slice, condition_of(block->source));
        }
    }
    EACH (struct variable, variable, region->variables) {
        variable->steers = g_hash_table_contains(seen, variable);
    }
    return slice.has_state && !slice.has_reads;
}

static void watch(struct region *region)
{
    if (!region->is_watched) {
        region->is_watched = true;
        EACH (struct block, block, region->frontier) {
            block->has_side_effect = true;
        }
        EACH (struct region, callee, region->callees) {
            watch(callee);
        }
    }
}

static struct spin *new_spin(struct region *region, enum spin_kind kind)
{
    g_autoptr(GPtrArray) stored = g_ptr_array_new();
    unsigned inductions = 0;
    EACH (struct variable, variable, region->variables) {
        if (variable->is_stored) {
            variable->is_used |= variable->bits > 64 || inductions == ABI_MAX_INDUCTIONS;
            inductions += variable_is_induction(variable);
            g_ptr_array_add(stored, variable);
        }
    }
    if (stored->len > MAX_WATCHED) {
        return NULL;
    }
    watch(region);
    const struct spin spin = {kind, g_steal_pointer(&stored)};
    return g_memdup2(&spin, sizeof spin);
}

static struct spin *find_spin(struct program *program, struct routine *routine,
                              struct block *header)
{
    struct region *region = region_survey(program, routine, header);
    if (region == NULL) {
        return NULL;
    }
    g_autoptr(GHashTable) made_from = g_hash_table_new(NULL, NULL);
    const struct exits exits = classify_exits(program, region, made_from);
    const bool computes = !only_flags_end(program, region) && steer(program, region);
    if (exits.limit_count == 0) {
        return computes && exits.test_count != 0 ? NULL : new_spin(region, SPIN_OPEN);
    }
    if (region->may_have_side_effects) {
        return NULL;
    }
    if (exits.test_count == 1 && delay_is(program, region, exits.induction, made_from)) {
        return new_spin(region, SPIN_DELAY);
    }
    const bool times_out =
        exits.flag_count != 0 && !exits.has_busy_limit &&
        exits.limit_count + exits.flag_count + exits.fixed_count == exits.test_count;
    return times_out ? new_spin(region, SPIN_TIMEOUT) : NULL;
}

void spin_find_all(struct program *program)
{
    handler_find_stores(program);
    EACH (struct routine, routine, program->routines) {
        if (!LLVMIsFunctionVarArg(LLVMGlobalGetValueType(routine->symbol->value))) {
            routine->region = region_survey(program, routine, NULL);
        }
    }
    EACH (struct routine, routine, program->routines) {
        EACH (struct block, block, routine->blocks) {
            block->spin = block->is_header ? find_spin(program, routine, block) : NULL;
        }
    }
}
