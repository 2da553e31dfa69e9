#include "src/record/stacks.h"

#define SYMBOL_SIZE 256

cow_key cow_stack_digest(cow_code *code, cow_key key, const zend_execute_data *frame,
                         zend_long depth)
{
    for (; frame && depth > 0; frame = frame->prev_execute_data, depth--) {
        if (EXPECTED(cow_frame_is_php(frame))) {
            const cow_function *function = cow_code_running(code, frame);
            key = cow_key_add(key, cow_key_place(function, cow_frame_opline(frame)->lineno));
        } else if (cow_frame_is_builtin(frame)) {
            key = cow_key_add(key, (uintptr_t)cow_code_function(code, frame->func));
        }
    }
    return key;
}

static cow_frame *add_frame(cow_record *record, cow_key key, const char *function, const char *file,
                            uint32_t line)
{
    cow_frame *frame = cow_table_add(&record->frames, key, sizeof *frame);
    if (frame && function) {
        *frame = (cow_frame){function, file, line, record->frame_count++};
    }
    return frame;
}

cow_frame *cow_stacks_frame(cow_record *record, const cow_function *function, uint32_t line)
{
    cow_key key = cow_key_add(0, cow_key_place(function, line));
    cow_frame *frame = cow_table_find(&record->frames, key);
    return frame ? frame : add_frame(record, key, function->name, function->file, line);
}

static cow_frame *native_frame(cow_record *record, cow_code *code, void *address)
{
    cow_key key = cow_key_add(0, (uintptr_t)address);
    cow_frame *frame = cow_table_find(&record->frames, key);
    if (frame) {
        return frame;
    }
    char symbol[SYMBOL_SIZE];
    const char *module = cow_native_describe(address, symbol, sizeof symbol);
    if (!module) {
        return add_frame(record, key, NULL, NULL, 0);
    }
    const char *name = cow_code_name(code, symbol);
    return name ? add_frame(record, key, name, cow_code_name(code, module), 0) : NULL;
}

cow_key cow_stack_digest_native(cow_record *record, cow_code *code, cow_key key,
                                const cow_native_stack *native)
{
    for (size_t i = 0; i < native->depth; i++) {
        const cow_frame *frame = native_frame(record, code, native->addresses[i]);
        if (!frame || frame->function) {
            key = cow_key_add(key, (uintptr_t)native->addresses[i]);
        }
    }
    return key;
}

/* The indexes of a stack's frames, as they are collected. */
typedef struct {
    uint32_t items[COW_MAX_STACK_DEPTH + COW_NATIVE_DEPTH];
    uint16_t count;
    bool incomplete;
} frame_list;

static void collect(frame_list *list, const cow_frame *frame)
{
    if (!frame) {
        list->incomplete = true;
    } else if (frame->function) {
        list->items[list->count++] = frame->index;
    }
}

cow_stack *cow_stacks_add_blank(cow_record *record, cow_key key, cow_site *site, size_t frames)
{
    cow_stack *stack =
        cow_table_add(&record->stacks, key, sizeof *stack + frames * sizeof *stack->frames);
    if (stack) {
        stack->site = site;
        stack->next = site->stacks;
        site->stacks = stack;
    }
    return stack;
}

cow_stack *cow_stacks_add(cow_record *record, cow_code *code, cow_key key, cow_site *site,
                          const zend_execute_data *frame, const cow_native_stack *native)
{
    frame_list list;
    list.count = 0;
    list.incomplete = record->stacks.room < sizeof list;
    /* The site's own line is known better than its frame's opline tells. */
    uint32_t line = site->line;
    for (zend_long left = record->options.stack_depth; frame && left > 0 && !list.incomplete;
         frame = frame->prev_execute_data, left--) {
        if (cow_frame_is_php(frame)) {
            line = line ? line : cow_frame_opline(frame)->lineno;
            collect(&list, cow_stacks_frame(record, cow_code_running(code, frame), line));
            line = 0;
        } else if (cow_frame_is_builtin(frame)) {
            collect(&list, cow_stacks_frame(record, cow_code_function(code, frame->func), 0));
        }
    }
    uint16_t depth = list.count;
    for (size_t i = 0; native && i < native->depth && !list.incomplete; i++) {
        collect(&list, native_frame(record, code, native->addresses[i]));
    }

    cow_stack *stack = list.incomplete ? NULL : cow_stacks_add_blank(record, key, site, list.count);
    if (stack) {
        stack->cut = frame != NULL;
        stack->depth = depth;
        stack->native_depth = list.count - depth;
        memcpy(stack->frames, list.items, list.count * sizeof *list.items);
    }
    return stack;
}
