#include "src/observe/blame.h"

#include "src/engine/copying.h"
#include "src/engine/frames.h"
#include "src/engine/teardown.h"
#include "src/observe/listeners.h"
#include "src/observe/status.h"

/* The most loops over one array that can share the blame for a copy. */
#define BLAME_LOOPS 4

/* How many frames of PHP code, from the writing one outwards, are searched for them. */
#define BLAME_FRAMES 3

/* The probe sees copies in light mode too, where loops are not listed. */
static cow_loop *copying_loop_in(cow_record *record, const zend_execute_data *frame,
                                 const zend_op *start)
{
    return cow_hooks.mode == COW_MODE_FULL
               ? cow_record_loop(record, cow_code_running(&cow_request_code, frame),
                                 &frame->func->op_array, start)
               : NULL;
}

void cow_blame_own_loop(cow_sighting *sighting)
{
    bool entering = cow_opline_starts_reference_loop(sighting->opline);
    const zend_op *start =
        entering ? sighting->opline
                 : cow_opline_producer(&sighting->frame->func->op_array, cow_op1(sighting->opline));
    if (!start) {
        return;
    }
    sighting->opline = start;
    sighting->copy.reference = !entering || sighting->copy.reference;
    if (start->op1_type == IS_CONST && entering) {
        sighting->writer = NULL;
        sighting->own = 0;
    }
    COW_EACH_LISTENING(record) {
        cow_loop *loop = copying_loop_in(record, sighting->frame, start);
        if (loop) {
            *(entering ? &loop->copies : &loop->body_copies) += 1;
        }
    }
}

typedef struct {
    const zend_execute_data *frame;
    const zend_op *start;
} running_loop;

static void count_body_copy(const running_loop *loops, uint32_t count)
{
    COW_EACH_LISTENING(record) {
        for (uint32_t i = 0; i < count; i++) {
            cow_loop *loop = copying_loop_in(record, loops[i].frame, loops[i].start);
            if (loop) {
                loop->body_copies++;
            }
        }
    }
}

static zend_always_inline const zend_live_range *
next_loop(const zend_op_array *code, const zend_op *at, const zend_live_range *range)
{
    do {
        range = cow_frame_next_live(code, at, range);
    } while (range && (range->var & ZEND_LIVE_MASK) != ZEND_LIVE_LOOP);
    return range;
}

cow_suspects cow_blame_suspects(const cow_sighting *sighting, zend_long depth)
{
    static const cow_suspects unknown = {.count = COW_SUSPECTS_UNKNOWN};
    cow_suspects suspects = {0};
    int frames = sighting->copy.type == COW_ARRAY ? BLAME_FRAMES : 0;
    uint32_t out = 0;
    for (const zend_execute_data *frame = sighting->top; frame && frames > 0;
         frame = frame->prev_execute_data, out++) {
        if (out >= depth) {
            return unknown;
        }
        if (!cow_frame_is_php(frame)) {
            continue;
        }
        frames--;
        const zend_op *at = cow_frame_opline(frame);
        for (const zend_live_range *range = NULL;
             (range = next_loop(&frame->func->op_array, at, range));) {
            uint32_t slot = EX_VAR_TO_NUM(range->var & ~ZEND_LIVE_MASK);
            if (suspects.count == COW_SUSPECTS || slot >> COW_SUSPECT_SLOT_BITS ||
                out > UINT8_MAX || at != frame->opline) {
                return unknown;
            }
            suspects.slots[suspects.count++] = out << COW_SUSPECT_SLOT_BITS | slot;
        }
    }
    return suspects;
}

static zend_never_inline bool may_be_unwinding(const zend_execute_data *frame,
                                               const zend_execute_data *top)
{
    const zend_execute_data *callee = NULL;
    for (; top != frame; top = top->prev_execute_data) {
        callee = top->func ? top : callee;
    }
    return cow_frame_may_be_unwinding(frame, callee);
}

void cow_blame_loops(cow_sighting *sighting)
{
    running_loop loops[BLAME_LOOPS];
    uint32_t others = sighting->copy.refcount - 1;
    uint32_t found = 0;
    if (sighting->blamed || !sighting->source || sighting->copy.type != COW_ARRAY || others == 0 ||
        others > BLAME_LOOPS) {
        return;
    }
    int frames = BLAME_FRAMES;
    for (const zend_execute_data *frame = sighting->frame; frame && frames > 0;
         frame = frame->prev_execute_data) {
        if (!cow_frame_is_php(frame)) {
            continue;
        }
        frames--;
        const zend_op_array *code = &frame->func->op_array;
        const zend_op *at = cow_frame_opline(frame);
        for (const zend_live_range *range = NULL; (range = next_loop(code, at, range));) {
            const zval *held = cow_frame_temporary(frame, range);
            if (Z_TYPE_P(held) != IS_ARRAY || Z_COUNTED_P(held) != sighting->source ||
                may_be_unwinding(frame, sighting->frame)) {
                continue;
            }
            loops[found] = (running_loop){frame, cow_opline_loop_start(code, range)};
            found += loops[found].start != NULL;
            if (found == others) {
                count_body_copy(loops, found);
                sighting->blamed = true;
                sighting->copy.kind =
                    sighting->copy.kind == COW_WRITE ? COW_FOREACH : sighting->copy.kind;
                return;
            }
        }
    }
}
