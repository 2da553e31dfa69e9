#include "src/engine/safepoint.h"

#include "src/engine/frames.h"

bool cow_own_function_is_running(void)
{
    const zend_execute_data *top = EG(current_execute_data);
    return top && cow_frame_is_builtin(top) &&
           strncmp(ZSTR_VAL(top->func->common.function_name), ZEND_STRL("cowtrace_")) == 0;
}

/* These fill the tables of classes and functions, which the reader takes on trust. */
static bool declares_code(const zend_op *opline)
{
    return opline->opcode == ZEND_INCLUDE_OR_EVAL || opline->opcode == ZEND_DECLARE_FUNCTION ||
           opline->opcode == ZEND_DECLARE_CLASS || opline->opcode == ZEND_DECLARE_CLASS_DELAYED ||
           opline->opcode == ZEND_DECLARE_ANON_CLASS;
}

bool cow_allocation_is_safepoint(void)
{
    const zend_execute_data *top = EG(current_execute_data);
    if (!top || CG(in_compilation) || CG(unclean_shutdown) || EG(exception)) {
        return false;
    }
    return cow_frame_is_php(top) ? !declares_code(cow_frame_opline(top))
                                 : cow_frame_is_builtin(top) && !cow_own_function_is_running();
}
