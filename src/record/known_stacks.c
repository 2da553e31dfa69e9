#include "src/record/known_stacks.h"

/* A deeper stack is not kept, so that its list fits on what may be left of the C stack. */
#define MOST_FRAMES 256

typedef struct cow_known_frame {
    uint64_t record; /* the serial of the one in which it has `index` */
    uint32_t index;
    uint32_t line;
    const cow_function *function;
} known_frame;

static known_frame *keep_frame(cow_code *code, const cow_function *function, uint32_t line)
{
    cow_key key = cow_memo_key(COW_MEMO_FRAME, cow_key_place(function, line));
    known_frame *frame = cow_memo_find(&code->memo, key);
    if (!frame && (frame = cow_memo_add(&code->memo, key, sizeof *frame))) {
        *frame = (known_frame){.line = line, .function = function};
    }
    return frame;
}

/* NULL if there is no room. The site's own line, unless 0, is taken for the first PHP frame's. */
static known_frame *frame_of(cow_code *code, const zend_execute_data *frame, uint32_t *site_line)
{
    if (cow_frame_is_builtin(frame)) {
        return keep_frame(code, cow_code_function(code, frame->func), 0);
    }
    uint32_t line = *site_line ? *site_line : frame->opline->lineno;
    *site_line = 0;
    return keep_frame(code, cow_code_running(code, frame), line);
}

void cow_known_stacks_keep(cow_code *code, cow_key fingerprint, const cow_stack_head *head,
                           const zend_execute_data *frame, zend_long depth)
{
    known_frame *frames[MOST_FRAMES];
    uint16_t count = 0;
    for (uint32_t line = head->line; frame && depth > 0;
         frame = frame->prev_execute_data, depth--) {
        if (frame->func &&
            (count == MOST_FRAMES || !(frames[count++] = frame_of(code, frame, &line)))) {
            return;
        }
    }
    cow_known_stack *known = cow_memo_add(&code->memo, cow_memo_key(COW_MEMO_STACK, fingerprint),
                                          sizeof *known + count * sizeof(known_frame *));
    if (known) {
        known->head = *head;
        known->cut = frame != NULL;
        known->depth = count;
        memcpy((void *)known->frames, (const void *)frames, count * sizeof(known_frame *));
    }
}

cow_stack *cow_known_stacks_record(cow_record *record, cow_site *site, const cow_known_stack *known)
{
    cow_stack *stack = cow_stacks_add_blank(record, known->head.key, site, known->depth);
    if (stack) {
        stack->known = known;
        record->unfilled_stacks++;
    }
    return stack;
}

/* Where the record has no room for a frame, the stack is cut there. */
static void fill(cow_record *record, cow_stack *stack)
{
    const cow_known_stack *known = stack->known;
    uint64_t serial = record->serial;
    size_t depth = 0;
    for (size_t wanted = known->depth; depth < wanted; depth++) {
        known_frame *frame = known->frames[depth];
        if (UNEXPECTED(frame->record != serial)) {
            const cow_frame *listed = cow_stacks_frame(record, frame->function, frame->line);
            if (!listed) {
                break;
            }
            frame->record = serial;
            frame->index = listed->index;
        }
        stack->frames[depth] = frame->index;
    }
    stack->depth = (uint16_t)depth;
    stack->cut = known->cut || depth < known->depth;
}

void cow_known_stacks_fill(cow_record *record)
{
    uint32_t count = cow_table_count(&record->stacks);
    for (; record->unfilled_stacks > 0; record->unfilled_stacks--) {
        cow_stack *stack = cow_table_at(&record->stacks, count - record->unfilled_stacks);
        /* A signal may have come while it was being added. */
        if (stack->known) {
            fill(record, stack);
        }
    }
}
