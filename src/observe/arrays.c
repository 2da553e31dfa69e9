#include "src/observe/arrays.h"

#include "src/engine/detour.h"
#include "src/engine/frames.h"
#include "src/engine/operands.h"
#include "src/observe/copies.h"
#include "src/observe/counting.h"
#include "src/observe/loops.h"
#include "src/observe/listeners.h"

typedef zend_array *(*duplicate_function)(zend_array *source);

static duplicate_function engine_duplicate;

/* Takes the slot as the writer if it holds the source. */
static zend_always_inline bool claim(cow_sighting *sighting, const zval *slot,
                                     const zend_array *source)
{
    const zval *value = Z_ISREF_P(slot) ? Z_REFVAL_P(slot) : slot;
    if (Z_TYPE_P(value) != IS_ARRAY || Z_ARR_P(value) != source) {
        return false;
    }
    sighting->copy.reference = value != slot;
    sighting->source = (const zend_refcounted *)source;
    sighting->writer = value;
    sighting->own = 1;
    return true;
}

static zend_never_inline void classify_builtin(cow_sighting *sighting, const zend_array *source)
{
    zend_execute_data *call = sighting->top;
    sighting->copy.kind = COW_BUILTIN;
    sighting->copy.via = cow_code_function(&cow_request_code, call->func)->name;
    for (uint32_t i = 0; i < MIN(ZEND_CALL_NUM_ARGS(call), UINT8_MAX); i++) {
        if (claim(sighting, ZEND_CALL_ARG(call, i + 1), source)) {
            sighting->subject = COW_SUBJECT_INPUT;
            sighting->input = (uint8_t)i;
            /* A built-in that duplicates a by-value argument does so whoever holds it. */
            sighting->source = sighting->copy.reference ? sighting->source : NULL;
            return;
        }
    }
}

/* `+=` on an array. Through a getter, the target is a value that only the engine has. */
static void classify_union(cow_sighting *sighting, const zend_array *source)
{
    cow_target target = cow_write_target(sighting->frame, sighting->opline);
    sighting->copy.kind = COW_OPERATOR;
    sighting->subject = COW_SUBJECT_TARGET;
    sighting->typed = target.typed;
    if (!target.value || target.through_setter) {
        sighting->magic = true;
    } else if (claim(sighting, target.value, source)) {
        sighting->copy.reference = target.reference;
    } else {
        sighting->copy.kind = COW_ENGINE;
    }
}

/* The kind of copy that an opcode makes of its first operand. */
static zend_always_inline cow_kind separation_kind(const zend_op_array *code, const zend_op *opline)
{
    switch (opline->opcode) {
        case ZEND_ASSIGN_DIM:
        case ZEND_ASSIGN_DIM_OP:
        case ZEND_UNSET_DIM:
        case ZEND_FETCH_DIM_RW:
        case ZEND_FETCH_DIM_UNSET:
            return COW_WRITE;
        case ZEND_FETCH_DIM_W:
            return cow_opline_leads_to_reference(code, opline) ? COW_REFERENCE : COW_WRITE;
        case ZEND_FETCH_DIM_FUNC_ARG:
        case ZEND_FETCH_LIST_W:
        case ZEND_SEND_UNPACK:
            return COW_REFERENCE;
        case ZEND_FE_RESET_RW:
        case ZEND_FE_FETCH_RW:
            return COW_FOREACH;
        default:
            return COW_ENGINE;
    }
}

/* What remains once the first operand is not being separated. */
static zend_never_inline void classify_other(cow_sighting *sighting, const zend_array *source)
{
    const zend_op *opline = sighting->opline;
    switch (opline->opcode) {
        case ZEND_ASSIGN_OP:
        case ZEND_ASSIGN_DIM_OP:
        case ZEND_ASSIGN_OBJ_OP:
        case ZEND_ASSIGN_STATIC_PROP_OP:
            if (opline->extended_value == ZEND_ADD) {
                classify_union(sighting, source);
            }
            break;
        case ZEND_ADD:
            sighting->copy.kind = COW_OPERATOR;
            sighting->subject = COW_SUBJECT_INPUT;
            break;
        case ZEND_CAST:
            sighting->copy.kind = COW_REBUILD;
            sighting->subject = COW_SUBJECT_OP1;
            break;
        case ZEND_FETCH_GLOBALS:
            sighting->subject = COW_SUBJECT_TARGET;
            break;
        default:
            break;
    }
}

static zend_always_inline void classify_opcode(cow_sighting *sighting, const zend_array *source)
{
    const zend_op *opline = sighting->opline;
    cow_kind kind = separation_kind(&sighting->frame->func->op_array, opline);
    sighting->copy.via = cow_vias[opline->opcode];
    sighting->copy.kind = COW_ENGINE;
    if (kind == COW_ENGINE ||
        !claim(sighting, cow_operand_slot(sighting->frame, cow_op1(opline)), source)) {
        classify_other(sighting, source);
        return;
    }
    sighting->copy.kind = kind;
    sighting->subject = COW_SUBJECT_OP1;
    if (kind == COW_FOREACH) {
        cow_loops_own_copy(sighting);
    }
}

static zend_always_inline void add_trivial(void)
{
    COW_EACH_LISTENING(record) {
        record->totals.trivial++;
    }
}

static zend_always_inline void add_duplicate(const zend_array *source)
{
    zend_execute_data *top = EG(current_execute_data);
    zend_execute_data *frame = cow_frame_payer(top);
    const zend_op *opline = frame ? cow_frame_copying_opline(frame, source) : NULL;
    if (!frame || opline->opcode == ZEND_INCLUDE_OR_EVAL) {
        add_trivial();
        return;
    }
    cow_sighting sighting = {
        .copy = {.type = COW_ARRAY,
                 .bytes = cow_array_bytes(source),
                 .elements = source->nNumOfElements,
                 .refcount = cow_refcount((const zend_refcounted *)source)},
        .top = top,
        .frame = frame,
        .opline = opline,
        .duplicate = true,
    };
    if (top != frame && cow_frame_is_builtin(top)) {
        classify_builtin(&sighting, source);
    } else {
        sighting.top = frame;
        classify_opcode(&sighting, source);
    }
    cow_count_copy(&sighting);
}

void cow_arrays_duplicating(const zend_array *source)
{
    if (source->nNumOfElements == 0) {
        add_trivial();
    } else {
        add_duplicate(source);
    }
}

static zend_never_inline zend_array *observe_and_duplicate(zend_array *source)
{
    COW_EACH_LISTENING(record) {
        record->totals.array_dups++;
    }
    add_duplicate(source);
    return engine_duplicate(source);
}

static zend_array *probe(zend_array *source)
{
    if (cow_listening.first && source->nNumOfElements > 0) {
        return observe_and_duplicate(source);
    }
    COW_EACH_LISTENING(record) {
        record->totals.array_dups++;
        record->totals.trivial++;
    }
    return engine_duplicate(source);
}

/* Whether a call of zend_array_dup() is counted once and still gives an array. */
static bool probe_works(void)
{
    cow_record witness = {0};
    cow_listeners_add(&witness);
    zend_array *copy = zend_array_dup((zend_array *)&zend_empty_array);
    cow_listeners_clear();
    bool works =
        witness.totals.array_dups == 1 && copy != &zend_empty_array && GC_REFCOUNT(copy) == 1;
    zend_array_release(copy);
    return works;
}

const char *cow_arrays_place_probe(void)
{
    const char *refusal =
        cow_detour_install((void *)zend_array_dup, (void *)probe, (void **)&engine_duplicate);
    if (!refusal && !probe_works()) {
        cow_detour_remove();
        return "a test call did not go through it";
    }
    return refusal;
}

void cow_arrays_remove_probe(void)
{
    cow_detour_remove();
}
