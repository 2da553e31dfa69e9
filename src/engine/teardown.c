#include "src/engine/teardown.h"

#include "src/engine/frames.h"

bool cow_frame_is_closing(const zend_execute_data *frame)
{
    const zend_generator *generator = cow_frame_generator(frame);
    return generator && !generator->execute_data;
}

static bool is_dropped_generator(const zend_execute_data *frame)
{
    const zend_generator *generator = cow_frame_generator(frame);
    return generator && (generator->flags & ZEND_GENERATOR_FORCED_CLOSE);
}

static bool is_cleaning_up(const zend_execute_data *frame)
{
    const zend_string *name = frame->func ? frame->func->common.function_name : NULL;
    return is_dropped_generator(frame) ||
           (name && zend_string_equals_literal_ci(name, ZEND_DESTRUCTOR_FUNC_NAME));
}

/* With an exception on its way, only a destructor, a dropped generator or a dropped fiber runs
 * code, and the exception is hidden meanwhile. A dropped generator unwinds without one. */
bool cow_frame_may_be_unwinding(const zend_execute_data *frame, const zend_execute_data *callee)
{
    if (!callee) {
        return false;
    }
    bool fiber_bottom = !cow_frame_is_php(callee) && !callee->func->common.function_name;
    return fiber_bottom || is_cleaning_up(callee) || is_dropped_generator(frame);
}

/* PHP's own such built-ins are known by name, as freeing a stream or fiber runs other code too. */
static bool leaves_freed_values(const zend_execute_data *builtin)
{
    const zend_string *name = builtin->func->common.function_name;
    return zend_string_equals_literal(name, "session_unset") ||
           zend_string_equals_literal(name, "setSize");
}

bool cow_frames_interrupt_a_builtin(const zend_execute_data *frame)
{
    for (; frame && frame->prev_execute_data; frame = frame->prev_execute_data) {
        const zend_execute_data *caller = frame->prev_execute_data;
        if (cow_frame_is_builtin(caller) &&
            (is_cleaning_up(frame) || leaves_freed_values(caller))) {
            return true;
        }
    }
    return false;
}
