/* Reads the engine's call frames without trusting more than the engine keeps up to date. */

#ifndef COW_ENGINE_FRAMES_H
#define COW_ENGINE_FRAMES_H

#include "src/engine/compat.h"
#include "zend_generators.h"

/* Whether the frame names a function written in PHP. It may still be a stand-in. The engine also
 * pushes frames with no function, and trampolines for __call() and for attributes. */
static zend_always_inline bool cow_frame_has_code(const zend_execute_data *frame)
{
    return frame->func && frame->func->type != ZEND_INTERNAL_FUNCTION &&
           !(frame->func->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE);
}

bool cow_frame_lacks_an_argument(const zend_execute_data *frame);

/* Whether a frame with code is a call that has not begun, under which the engine works out the
 * default of a parameter that a named argument skipped. Only its function, its opline and its
 * arguments are set; the rest is whatever the VM's stack held before. */
static zend_always_inline bool cow_frame_awaits_defaults(const zend_execute_data *frame)
{
    return UNEXPECTED(ZEND_CALL_INFO(frame) & ZEND_CALL_MAY_HAVE_UNDEF) &&
           cow_frame_lacks_an_argument(frame);
}

/* Whether the frame runs PHP code, and so has variables and a run-time cache. The stand-ins of the
 * optimizer and of preloading are zeroed but for their function and opline. */
static zend_always_inline bool cow_frame_is_php(const zend_execute_data *frame)
{
    return cow_frame_has_code(frame) && !cow_frame_awaits_defaults(frame) && frame->run_time_cache;
}

static zend_always_inline bool cow_frame_is_builtin(const zend_execute_data *frame)
{
    return frame->func && frame->func->type == ZEND_INTERNAL_FUNCTION &&
           frame->func->common.function_name;
}

/* This frame if it runs PHP code, else the nearest caller that does, else NULL. */
static zend_always_inline zend_execute_data *cow_frame_nearest_php(zend_execute_data *frame)
{
    while (frame && !cow_frame_is_php(frame)) {
        frame = frame->prev_execute_data;
    }
    return frame;
}

/* The PHP frame that pays for what `top` is doing, or NULL if it is the compiler's own work. */
static zend_always_inline zend_execute_data *cow_frame_payer(zend_execute_data *top)
{
    zend_execute_data *frame = top;
    while (frame && (!cow_frame_has_code(frame) || cow_frame_awaits_defaults(frame))) {
        frame = frame->prev_execute_data;
    }
    return frame && frame->run_time_cache && !CG(in_compilation) ? frame : NULL;
}

/* The generator that runs in this frame, or NULL. */
static inline zend_generator *cow_frame_generator(const zend_execute_data *frame)
{
    return (ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR) ? (void *)frame->return_value : NULL;
}

/* Whether a generator's frame is about to run for the first time. */
static inline bool cow_frame_is_new_generator(const zend_execute_data *frame)
{
    return cow_frame_generator(frame) && frame->opline[-1].opcode == ZEND_GENERATOR_CREATE;
}

/* Whether a frame that is about to start is that of an include or an eval(). */
static inline bool cow_frame_is_included(const zend_execute_data *frame)
{
    const zend_execute_data *caller = frame->prev_execute_data;
    return !frame->func->common.function_name && caller && cow_frame_is_php(caller) &&
           caller->opline->opcode == ZEND_INCLUDE_OR_EVAL;
}

/* Whether the frame's opline is one of its own. It may be null, wild, or the exception handler. */
static zend_always_inline bool cow_frame_has_opline(const zend_execute_data *frame)
{
    const zend_op_array *code = &frame->func->op_array;
    return (uintptr_t)frame->opline - (uintptr_t)code->opcodes < code->last * sizeof(zend_op);
}

/* Where a frame without an opline of its own stands: at the throw, else at its first opline. */
const zend_op *cow_frame_lost_opline(const zend_execute_data *frame);

/* The opline of a frame that runs PHP code. Always safe to read. */
static zend_always_inline const zend_op *cow_frame_opline(const zend_execute_data *frame)
{
    return EXPECTED(cow_frame_has_opline(frame)) ? frame->opline : cow_frame_lost_opline(frame);
}

/* The opline that is duplicating `source`, for opcodes that do so without saving their place. */
const zend_op *cow_frame_unsaved_opline(const zend_execute_data *frame, const zend_array *source);

/* The opline that is duplicating `source`. */
static zend_always_inline const zend_op *cow_frame_copying_opline(const zend_execute_data *frame,
                                                                  const zend_array *source)
{
    if (PHP_VERSION_ID < 80200 || UNEXPECTED(source == &EG(symbol_table))) {
        return cow_frame_unsaved_opline(frame, source);
    }
    return cow_frame_opline(frame);
}

/* Whether the temporaries that `live_range` lists at this opline all hold their values. They do
 * not while a `return` or `break` is freeing them one by one. */
bool cow_frame_temporaries_are_live(const zend_op *opline);

/* The next live temporary at `opline` after `range` (NULL for the first), or NULL. */
static zend_always_inline const zend_live_range *
cow_frame_next_live(const zend_op_array *code, const zend_op *opline, const zend_live_range *range)
{
    if (code->last_live_range == 0) {
        return NULL;
    }
    uint32_t at = (uint32_t)(opline - code->opcodes);
    const zend_live_range *end = code->live_range + code->last_live_range;
    for (range = range ? range + 1 : code->live_range; range < end && range->start <= at; range++) {
        if (at < range->end) {
            return range;
        }
    }
    return NULL;
}

static zend_always_inline zval *cow_frame_temporary(const zend_execute_data *frame,
                                                    const zend_live_range *range)
{
    return ZEND_CALL_VAR(frame, range->var & ~ZEND_LIVE_MASK);
}

/* Calls `visit` for each call that the frame is still setting up, with the number of arguments
 * passed so far. The slots past that number are not initialised. */
typedef void (*cow_pending_visitor)(void *context, zend_execute_data *call, uint32_t passed);
void cow_frame_pending_calls(const zend_execute_data *frame, cow_pending_visitor visit,
                             void *context);

/* The frame's variable of this name, or NULL if it is not set. */
zval *cow_frame_variable(zend_execute_data *frame, const char *name, size_t length);

/* Calls `visit` for each variable of the frame that is set. `spelled` is false for one that the
 * program made at run time, whose name is therefore its data. */
typedef void (*cow_variable_visitor)(void *context, zend_string *name, zval *value, bool spelled);
void cow_frame_variables(zend_execute_data *frame, cow_variable_visitor visit, void *context);
void cow_symbol_table_variables(zend_array *table, cow_variable_visitor visit, void *context);

/* The first argument of a PHP function that was given one, declared or not. */
static inline const zval *cow_frame_first_argument(const zend_execute_data *frame)
{
    const zend_op_array *code = &frame->func->op_array;
    return ZEND_CALL_VAR_NUM(frame, code->num_args > 0 ? 0 : code->last_var + code->T);
}

/* The frame's symbol table, or NULL if it has only compiled variables. */
static inline zend_array *cow_frame_symbol_table(const zend_execute_data *frame)
{
    return (ZEND_CALL_INFO(frame) & ZEND_CALL_HAS_SYMBOL_TABLE) ? frame->symbol_table : NULL;
}

/* Whether PHP itself defines a global of this name, as it does $_GET and $argv. */
static inline bool cow_is_predefined_variable(zend_string *name)
{
    return zend_hash_exists(CG(auto_globals), name) || zend_string_equals_literal(name, "argv");
}

#endif
