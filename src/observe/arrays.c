#include "src/observe/arrays.h"

#include "src/engine/copying.h"
#include "src/engine/detour.h"
#include "src/engine/frames.h"
#include "src/engine/operands.h"
#include "src/heap/reader.h"
#include "src/observe/copies.h"
#include "src/observe/counting.h"
#include "src/observe/own_time.h"
#include "src/observe/status.h"

/* A table of this capacity is duplicated within microseconds. */
#define SMALL_TABLE 32

typedef zend_array *(*duplicate_function)(zend_array *source);

static duplicate_function engine_duplicate;

static zend_never_inline const zval *checked_slot(const zval *slot)
{
    cow_reader reader;
    cow_reader_open(&reader);
    if (Z_TYPE_P(slot) == IS_INDIRECT) {
        slot =
            cow_read_bytes(&reader, Z_INDIRECT_P(slot), sizeof *slot) ? Z_INDIRECT_P(slot) : NULL;
    }
    if (slot && Z_ISREF_P(slot) && !cow_read_counted(&reader, Z_REF_P(slot), IS_REFERENCE)) {
        slot = NULL;
    }
    cow_reader_close(&reader);
    return slot ? slot : &EG(uninitialized_zval);
}

/* The slot of the first operand, which is not IS_UNUSED. */
static zend_always_inline const zval *first_operand(const zend_execute_data *frame,
                                                    const zend_op *opline)
{
    if (UNEXPECTED(cow_hooks.may_jit) && (opline->op1_type & (IS_TMP_VAR | IS_VAR))) {
        const zval *slot = ZEND_CALL_VAR(frame, opline->op1.var);
        return Z_TYPE_P(slot) == IS_ARRAY ? slot : checked_slot(slot);
    }
    return cow_operand_slot(frame, cow_op1(opline));
}

static zend_always_inline bool is_first_operand(const zend_execute_data *frame,
                                                const zend_array *source)
{
    const zval *value = first_operand(frame, frame->opline);
    value = Z_ISREF_P(value) ? Z_REFVAL_P(value) : value;
    return Z_TYPE_P(value) == IS_ARRAY && Z_ARR_P(value) == source;
}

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
    const zend_op *opline = sighting->opline;
    sighting->copy.kind = COW_OPERATOR;
    sighting->subject = COW_SUBJECT_TARGET;
    if (cow_hooks.may_jit && ((opline->op1_type | opline->op2_type) & (IS_TMP_VAR | IS_VAR))) {
        return;
    }
    cow_target target = cow_write_target(sighting->frame, opline);
    sighting->typed = target.typed;
    if (!target.value || target.through_setter) {
        sighting->magic = true;
    } else if (claim(sighting, target.value, source)) {
        sighting->copy.reference = target.reference;
    } else {
        sighting->copy.kind = COW_ENGINE;
    }
}

/* What remains once the first operand is not being separated. */
static zend_never_inline void classify_other(cow_sighting *sighting, const zend_array *source)
{
    switch (cow_opline_other_duplication(sighting->opline)) {
        case COW_DUPLICATES_TO_ADD_TO:
            classify_union(sighting, source);
            break;
        case COW_DUPLICATES_TO_ADD:
            sighting->copy.kind = COW_OPERATOR;
            sighting->subject = COW_SUBJECT_INPUT;
            break;
        case COW_DUPLICATES_TO_CAST:
            sighting->copy.kind = COW_REBUILD;
            sighting->subject = COW_SUBJECT_OP1;
            break;
        case COW_DUPLICATES_GLOBALS:
            sighting->subject = COW_SUBJECT_TARGET;
            break;
        default:
            break;
    }
}

static zend_always_inline void classify_opcode(cow_sighting *sighting, const zend_array *source)
{
    const zend_op *opline = sighting->opline;
    cow_duplication why = cow_opline_separation(&sighting->frame->func->op_array, opline);
    sighting->copy.via = cow_vias[opline->opcode];
    sighting->copy.kind = COW_ENGINE;
    if (why == COW_DUPLICATES_OWN_TABLE ||
        !claim(sighting, first_operand(sighting->frame, opline), source)) {
        classify_other(sighting, source);
        return;
    }
    sighting->copy.kind = why == COW_SEPARATES_TO_WRITE ? COW_WRITE : COW_REFERENCE;
    sighting->subject = COW_SUBJECT_OP1;
    if (why == COW_SEPARATES_TO_LOOP) {
        sighting->copy.kind = COW_FOREACH;
        cow_blame_own_loop(sighting);
    }
}

static zend_always_inline void add_trivial(void)
{
    COW_EACH_LISTENING(record) {
        record->totals.trivial++;
    }
}

/* Lets the next copy with this stack go without a sighting, if its kind is sure to be the same: a
 * built-in's, or an opcode's of its first operand. */
static void add_plain_shortcut(const cow_sighting *sighting, const zend_array *source)
{
    const cow_record *record = cow_listening.first;
    cow_key fingerprint =
        cow_count_fingerprint(cow_count_place(sighting->frames, sighting), &sighting->copy);
    cow_shortcut shortcut = *cow_stacks_shortcut(record, fingerprint);
    shortcut.by_builtin = sighting->top != sighting->frame;
    bool sure = shortcut.by_builtin ? sighting->top->prev_execute_data == sighting->frame
                                    : sighting->copy.kind != COW_FOREACH &&
                                          sighting->subject != COW_SUBJECT_TARGET &&
                                          sighting->subject != COW_SUBJECT_NONE &&
                                          is_first_operand(sighting->frame, source);
    if (shortcut.fingerprint == fingerprint && sure &&
        sighting->opline == sighting->frame->opline && record->options.stack_depth >= 2) {
        shortcut.fingerprint = cow_count_dated(sighting->frames);
        *cow_stacks_shortcut(record, shortcut.fingerprint) = shortcut;
    }
}

/* `frames` is the fingerprint of the running stack, or 0. Returns whether the copy is to be timed.
 */
static bool add_duplicate(const zend_array *source, cow_key frames)
{
    zend_execute_data *top = EG(current_execute_data);
    zend_execute_data *frame = cow_frame_payer(top);
    const zend_op *opline = frame ? cow_frame_copying_opline(frame, source) : NULL;
    if (!frame || cow_opline_includes(opline)) {
        add_trivial();
        return false;
    }
    cow_sighting sighting = {
        .copy = {.type = COW_ARRAY,
                 .bytes = cow_array_bytes(source),
                 .elements = source->nNumOfElements,
                 .refcount = cow_refcount((const zend_refcounted *)source)},
        .top = top,
        .frame = frame,
        .opline = opline,
        .from = (const zend_refcounted *)source,
        .duplicate = true,
    };
    if (top != frame && cow_frame_is_builtin(top)) {
        classify_builtin(&sighting, source);
    } else {
        sighting.top = frame;
        classify_opcode(&sighting, source);
    }
    sighting.frames = sighting.top == top ? frames : 0;
    bool timed = cow_count_copy(&sighting);
    if (sighting.frames && sighting.copy.kind != COW_ENGINE) {
        add_plain_shortcut(&sighting, source);
    }
    return timed;
}

void cow_arrays_duplicating(const zend_array *source)
{
    if (source->nNumOfElements == 0) {
        add_trivial();
    } else if (add_duplicate(source, 0)) {
        double seconds = cow_own_time_of_duplicating(source);
        cow_copies_charge_sample(seconds + MIN(seconds, cow_own_time_of_freeing(source)));
    }
}

static zend_never_inline zend_array *duplicate_timed(zend_array *source)
{
    bool small = source->nTableSize <= SMALL_TABLE;
    cow_ticks started = small ? cow_stopwatch_start_short() : cow_stopwatch_start();
    zend_array *duplicate = engine_duplicate(source);
    double seconds = small ? cow_stopwatch_short_seconds(started) : cow_stopwatch_seconds(started);
    cow_copies_charge_sample(seconds + MIN(seconds, cow_own_time_of_freeing(duplicate)));
    return duplicate;
}

static zend_never_inline zend_array *sight_and_duplicate(zend_array *source, cow_key frames)
{
    COW_EACH_LISTENING(record) {
        record->totals.array_dups++;
    }
    return add_duplicate(source, frames) ? duplicate_timed(source) : engine_duplicate(source);
}

/* Nearly all copies of a long run take the short way here: one record listens, its log of events is
 * full, and it knows the stack. */
static zend_never_inline zend_array *observe_and_duplicate(zend_array *source)
{
    cow_record *record = cow_listening.first;
    const zend_execute_data *top = EG(current_execute_data);
    if (record->next_listening || record->event_count < record->options.max_events || !top ||
        CG(in_compilation) || cow_limit_is_overdrawn()) {
        return sight_and_duplicate(source, 0);
    }
    cow_key frames = cow_count_frames(record, top);
    cow_key fingerprint = cow_count_dated(frames);
    const cow_shortcut *shortcut = cow_stacks_shortcut(record, fingerprint);
    size_t bytes = cow_array_bytes(source);
    if (shortcut->fingerprint != fingerprint || !shortcut->stack ||
        !(shortcut->by_builtin || is_first_operand(top, source)) ||
        cow_blame_is_possible(&shortcut->suspects, top, source) ||
        !cow_count_plainly(record, shortcut->stack, bytes, source->nNumOfElements)) {
        return sight_and_duplicate(source, frames);
    }
    record->totals.array_dups++;
    cow_overdraft_note(top, (shortcut->by_builtin ? top->prev_execute_data : top)->opline, bytes,
                       false);
    return record->weight ? duplicate_timed(source) : engine_duplicate(source);
}

/* Inside a built-in or an opcode that is being timed. */
static zend_never_inline zend_array *interrupt_and_duplicate(zend_array *source)
{
    cow_own_time paused = cow_own_time_pause();
    paused.duplicated |= paused.frame == EG(current_execute_data);
    zend_array *duplicate = observe_and_duplicate(source);
    cow_own_time_resume(&paused);
    return duplicate;
}

static zend_array *probe(zend_array *source)
{
    if (cow_listening.first && source->nNumOfElements > 0) {
        return cow_own_time_is_running() ? interrupt_and_duplicate(source)
                                         : observe_and_duplicate(source);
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
