#include "src/observe/call_observer.h"

#include "src/engine/frames.h"
#include "src/observe/calls.h"
#include "src/observe/listeners.h"
#include "zend_observer.h"

static bool is_wanted(const zend_execute_data *frame)
{
    return (cow_listening.calls || cow_listening.steps) && cow_frame_is_php(frame);
}

/* Observers see a generator only as it resumes. Its first run stands for the call. */
static void begin(zend_execute_data *frame)
{
    if (is_wanted(frame)) {
        cow_call call = cow_calls_describe(frame);
        if (!call.generator || cow_frame_is_new_generator(frame)) {
            cow_calls_enter(&call, frame);
        }
    }
}

static void end(zend_execute_data *frame, zval *result)
{
    if (is_wanted(frame)) {
        cow_call call = cow_calls_describe(frame);
        cow_calls_leave(&call, frame, result);
    }
}

static zend_observer_fcall_handlers choose_handlers(zend_execute_data *frame)
{
    return ZEND_USER_CODE(frame->func->type) ? (zend_observer_fcall_handlers){begin, end}
                                             : (zend_observer_fcall_handlers){NULL, NULL};
}

void cow_call_observer_install(void)
{
    zend_observer_fcall_register(choose_handlers);
}
