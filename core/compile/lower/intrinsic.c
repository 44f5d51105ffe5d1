/* What clang writes for builtins, struct copies and variable arguments. */
#include "core/compile/lower/emit.h"

/* Each has one exact result, so the host may compute it. */
static const char *const exact[] = {
    "abs",  "bitreverse", "bswap",      "copysign", "ctlz", "ctpop", "cttz", "fabs",
    "fshl", "fshr",       "is.fpclass", "sadd",     "smax", "smin",  "smul", "ssub",
    "uadd", "umax",       "umin",       "umul",     "usub", NULL,
};

/* So have these, unless it is a NaN. */
static const char *const rounding[] = {"ceil", "floor", "rint", "round", "sqrt", "trunc", NULL};

/* The second argument of these makes some inputs undefined. */
static const char *const partial[] = {"abs", "ctlz", "cttz", NULL};

static const char *const hints[] = {
    "assume", "donothing", "lifetime", "prefetch", "va_end", "var.annotation", NULL,
};

static const char *const identities[] = {
    "annotation", "expect", "ptr.annotation", "threadlocal.address", NULL,
};

static const char *const traps[] = {"debugtrap", "trap", NULL};

static bool is(const char *name, const char *stem)
{
    const size_t length = strlen(stem);
    return strncmp(name, stem, length) == 0 && (name[length] == '.' || name[length] == '\0');
}

static bool is_among(const char *name, const char *const *stems)
{
    while (*stems != NULL && !is(name, *stems)) {
        stems++;
    }
    return *stems != NULL;
}

static LLVMValueRef call_as_it_is(const struct emitter *emitter, const char *name)
{
    LLVMValueRef original = LLVMGetCalledValue(emitter->source);
    LLVMTypeRef type = LLVMGlobalGetValueType(original);
    LLVMValueRef callee = LLVMGetNamedFunction(emitter->module, ir_name(original));
    if (callee == NULL) {
        callee = LLVMAddFunction(emitter->module, ir_name(original), type);
    }
    LLVMValueRef arguments[3];
    for (unsigned i = 0; i < LLVMCountParamTypes(type); i++) {
        arguments[i] = value_operand(emitter, i);
    }
    if (is_among(name, partial)) {
        arguments[1] = LLVMConstNull(emitter->i1);
    }
    return LLVMBuildCall2(emitter->builder, type, callee, arguments, LLVMCountParamTypes(type), "");
}

static void restore_stack(const struct emitter *emitter)
{
    LLVMValueRef depth =
        emit_with(emitter, LLVMAnd, emit_get(emitter, emitter->context), ~(uint64_t)UINT32_MAX);
    LLVMValueRef pointer = emit_resize(emitter, value_operand(emitter, 0), emitter->i64);
    LLVMBuildStore(emitter->builder, LLVMBuildOr(emitter->builder, depth, pointer, ""),
                   emitter->context);
}

/* Those with no result. False for one that is not known. */
static bool lower_effect(struct emitter *emitter, const char *name)
{
    if (LLVMIsAMemIntrinsic(emitter->source)) {
        memory_lower_block(emitter, is(name, "memset"));
    } else if (is(name, "va_start")) {
        memory_store(emitter, value_operand(emitter, 0), emitter->address,
                     frame_pointer(emitter, LLVMGetParam(emitter->function, 1)));
    } else if (is(name, "va_copy")) {
        memory_store(emitter, value_operand(emitter, 0), emitter->address,
                     memory_load(emitter, value_operand(emitter, 1), emitter->address));
    } else if (is(name, "stackrestore")) {
        restore_stack(emitter);
    } else if (is_among(name, traps)) {
        emit_fault(emitter, ABI_FAULT_UNREACHABLE, NULL, NULL);
    } else {
        return is_among(name, hints);
    }
    return true;
}

LLVMValueRef intrinsic_lower(struct emitter *emitter, const char *name)
{
    LLVMTypeRef type = value_type(emitter, LLVMTypeOf(emitter->source));
    if (lower_effect(emitter, name)) {
        return NULL;
    }
    if (is_among(name, exact)) {
        return call_as_it_is(emitter, name);
    }
    if (is_among(name, rounding)) {
        return value_fix_nan(emitter, call_as_it_is(emitter, name));
    }
    if (is_among(name, identities)) {
        return value_operand(emitter, 0);
    }
    if (is(name, "ptrmask")) {
        return LLVMBuildAnd(emitter->builder, value_operand(emitter, 0), value_operand(emitter, 1),
                            "");
    }
    if (is(name, "stacksave") || is(name, "frameaddress")) {
        return frame_pointer(emitter, emit_get(emitter, emitter->context));
    }
    if (is(name, "is.constant") || is(name, "returnaddress")) {
        return LLVMConstNull(type);
    }
    if (is(name, "objectsize")) {
        return LLVMConstAllOnes(type);
    }
    g_autofree char *what = g_strdup_printf("the builtin %.*s", (int)strcspn(name, "."), name);
    return emit_refuse(emitter, what);
}
