#include "src/report/location.h"

#include "src/record/stacks.h"

void cow_write_location(cow_writer *out, const cow_location *location)
{
    cow_write_file(out, location->file, location->line);
    cow_write_text(out, "function", location->function);
}

void cow_write_sampled_stack(cow_writer *out, const cow_sampled_stack *stack, cow_record *record)
{
    uint32_t depth = (uint32_t)MIN(stack->depth, record->options.stack_depth);
    uint32_t written = 0;
    cow_write_list(out, "frames");
    for (const cow_frame *frame; written < depth; written++) {
        const cow_sampled_frame *caller = &stack->callers[written];
        if (!(frame = cow_stacks_frame(record, caller->function, caller->line))) {
            break;
        }
        cow_write_count(out, NULL, frame->index);
    }
    cow_write_end(out);
    if (stack->cut || written < stack->depth) {
        cow_write_bool(out, "cut", true);
    }
}
