/* Writes the code at a watched loop's header. It compares each of the loop's variables with its
 * value one pass ago, to tell whether that pass was idle and whether the next will be the same. */
#include "core/compile/lower/emit.h"
#include "core/compile/lower/spin.h"

struct watched {
    const struct variable *variable;
    LLVMValueRef value;
    LLVMValueRef last; /* A native local. */
};

static LLVMValueRef location_pointer(const struct emitter *emitter, const struct variable *location)
{
    return memory_host_pointer(emitter, emit_number(emitter->i32, location->address));
}

static struct watched read_variable(const struct emitter *emitter, const struct variable *variable)
{
    LLVMTypeRef type = LLVMIntTypeInContext(emitter->llvm, variable->bits);
    struct watched watched = {variable, .last = emit_new_local(emitter, LLVMConstNull(type))};
    if (variable->phi != NULL) {
        watched.value = value_bits(emitter, value_of(emitter, variable->phi));
    } else {
        watched.value =
            LLVMBuildLoad2(emitter->builder, type, location_pointer(emitter, variable), "");
        LLVMSetAlignment(watched.value, 1);
    }
    return watched;
}

/* Gives how much a 64-bit value has grown since the last pass. */
static LLVMValueRef growth(const struct emitter *emitter, LLVMValueRef value)
{
    LLVMValueRef last = emit_new_local(emitter, LLVMConstNull(emitter->i64));
    LLVMValueRef difference = LLVMBuildSub(emitter->builder, value, emit_get(emitter, last), "");
    LLVMBuildStore(emitter->builder, value, last);
    return difference;
}

static LLVMValueRef read_state(const struct emitter *emitter, LLVMValueRef place)
{
    return LLVMBuildLoad2(emitter->builder, emitter->i64, place, "");
}

static LLVMValueRef delta_of(const struct emitter *emitter, const struct watched *watched)
{
    return LLVMBuildSub(emitter->builder, watched->value, emit_get(emitter, watched->last), "");
}

static void put(const struct emitter *emitter, size_t offset, LLVMValueRef value)
{
    LLVMBuildStore(emitter->builder, emit_resize(emitter, value, emitter->i64),
                   emit_state(emitter, offset, NULL, 0));
}

static void describe_induction(const struct emitter *emitter, const struct watched *watched,
                               unsigned number)
{
    const GPtrArray *limits = watched->variable->limits;
    const size_t at = offsetof(struct abi_state, inductions[number]);
    put(emitter, at + offsetof(struct abi_induction, delta),
        LLVMBuildSExtOrBitCast(emitter->builder, delta_of(emitter, watched), emitter->i64, ""));
    put(emitter, at + offsetof(struct abi_induction, limit_count),
        emit_number(emitter->i64, limits->len));
    for (unsigned i = 0; i < limits->len; i++) {
        const struct limit *limit = limits->pdata[i];
        put(emitter, at + offsetof(struct abi_induction, limits[i].seen),
            emit_get(emitter, limit->seen));
        put(emitter, at + offsetof(struct abi_induction, limits[i].bound),
            emit_get(emitter, limit->bound));
        put(emitter, at + offsetof(struct abi_induction, limits[i].bits),
            emit_get(emitter, limit->bits));
    }
}

static void open_limits(const struct emitter *emitter, const struct variable *induction)
{
    EACH (struct limit, limit, induction->limits) {
        limit->seen = emit_new_local(emitter, LLVMConstNull(emitter->i64));
        limit->bound = emit_new_local(emitter, LLVMConstNull(emitter->i64));
        limit->bits = emit_new_local(emitter, LLVMConstNull(emitter->i64));
        g_hash_table_insert(emitter->limits, limit->instruction, limit);
    }
}

void idle_note_limit(const struct emitter *emitter)
{
    LLVMBuilderRef builder = emitter->builder;
    const struct limit *limit = g_hash_table_lookup(emitter->limits, emitter->source);
    if (limit != NULL) {
        LLVMValueRef seen = value_operand(emitter, limit->operand);
        LLVMBuildStore(builder, emit_resize(emitter, seen, emitter->i64), limit->seen);
        LLVMBuildStore(builder, emit_number(emitter->i64, LLVMGetIntTypeWidth(LLVMTypeOf(seen))),
                       limit->bits);
        if (LLVMIsAICmpInst(emitter->source)) {
            LLVMValueRef bound = value_operand(emitter, !limit->operand);
            LLVMBuildStore(builder, emit_resize(emitter, bound, emitter->i64), limit->bound);
        }
    }
}

/* Moves an induction variable on by the skipped passes, and forgets what its limits last saw. */
static void skip(const struct emitter *emitter, struct watched *watched, LLVMValueRef passes)
{
    LLVMBuilderRef builder = emitter->builder;
    const struct variable *induction = watched->variable;
    LLVMValueRef distance =
        LLVMBuildMul(builder, delta_of(emitter, watched),
                     emit_resize(emitter, passes, LLVMTypeOf(watched->value)), "");
    watched->value = LLVMBuildAdd(builder, watched->value, distance, "");
    if (induction->phi != NULL) {
        g_hash_table_insert(emitter->values, induction->phi, watched->value);
    } else {
        LLVMSetAlignment(
            LLVMBuildStore(builder, watched->value, location_pointer(emitter, induction)), 1);
    }
    EACH (struct limit, limit, induction->limits) {
        LLVMBuildStore(builder, LLVMConstNull(emitter->i64), limit->bits);
    }
}

/* In a delay or a timeout, every pass without a side effect is idle, whatever data it meets. In
 * an open loop, such a pass is idle if it polled, as `while (!(KEYS & A)) seed++;` does, or if
 * it changed no variable that can decide a branch, as in `while (!seen);`. */
void idle_watch(struct emitter *emitter, const struct block *header, LLVMValueRef is_repeat)
{
    LLVMBuilderRef builder = emitter->builder;
    const struct spin *spin = header->spin;
    const unsigned count = spin->variables->len;
    g_autofree struct watched *all = g_new(struct watched, count);
    LLVMValueRef same_way = LLVMConstAllOnes(emitter->i1);
    LLVMValueRef same_state = same_way;
    for (unsigned i = 0; i < count; i++) {
        const struct variable *variable = spin->variables->pdata[i];
        all[i] = read_variable(emitter, variable);
        LLVMValueRef same = emit_compare(emitter, LLVMIntEQ, delta_of(emitter, &all[i]), 0);
        if (variable_is_induction(variable)) {
            open_limits(emitter, variable);
        } else {
            same_state = LLVMBuildAnd(builder, same_state, same, "");
        }
        if (variable->steers && spin->kind == SPIN_OPEN) {
            same_way = LLVMBuildAnd(builder, same_way, same, "");
        }
    }
    LLVMValueRef side_effects =
        growth(emitter, read_state(emitter, EMIT_STATE(emitter, side_effects)));
    LLVMValueRef polls = growth(emitter, read_state(emitter, EMIT_STATE(emitter, polls)));
    LLVMValueRef planned = read_state(emitter, EMIT_STATE(emitter, steps));
    LLVMValueRef steps =
        growth(emitter, LLVMBuildSub(builder, planned, emit_get(emitter, emitter->fuel), ""));
    LLVMValueRef is_effect_free =
        LLVMBuildAnd(builder, is_repeat, emit_compare(emitter, LLVMIntEQ, side_effects, 0), "");
    LLVMValueRef waits =
        LLVMBuildOr(builder, same_way, emit_compare(emitter, LLVMIntNE, polls, 0), "");
    struct fork fork = emit_unless(
        emitter, LLVMBuildNot(builder, LLVMBuildAnd(builder, is_effect_free, waits, ""), ""));
    unsigned inductions = 0;
    for (unsigned i = 0; i < count; i++) {
        if (variable_is_induction(all[i].variable)) {
            describe_induction(emitter, &all[i], inductions++);
        }
    }
    fork.usual_value = LLVMConstNull(emitter->i64);
    LLVMValueRef pass =
        emit_with(emitter, LLVMOr,
                  emit_with(emitter, LLVMMul, emit_resize(emitter, same_state, emitter->i32),
                            ABI_PASS_REPEATS),
                  spin->kind != SPIN_DELAY ? ABI_PASS_WAITS : 0);
    LLVMValueRef passes = emit_join(
        emitter, &fork,
        emit_hook(emitter, ABI_IDLE, false, emit_number(emitter->i32, inductions), pass, steps));
    for (unsigned i = 0; i < count; i++) {
        if (variable_is_induction(all[i].variable)) {
            skip(emitter, &all[i], passes);
        }
        LLVMBuildStore(builder, all[i].value, all[i].last);
    }
}
