/* The conditions that the table in causes.c puts on the facts of a copy. Only that file uses them.
 */

#ifndef COW_DIAGNOSE_CONDITIONS_H
#define COW_DIAGNOSE_CONDITIONS_H

#include "src/diagnose/facts.h"
#include "src/diagnose/growth.h"
#include "src/diagnose/spelling.h"
#include "src/engine/frames.h"
#include "src/engine/sizes.h"

#define HELD(kind) (1U << (COW_HOLDER_##kind))

static inline bool is_typed(const cow_facts *facts)
{
    return facts->sighting->typed;
}

static inline bool is_magic(const cow_facts *facts)
{
    return facts->sighting->magic;
}

static inline bool is_unconditional(const cow_facts *facts)
{
    return facts->sighting->source == NULL;
}

static inline bool is_array_operator(const cow_facts *facts)
{
    return is_unconditional(facts) && facts->sighting->copy.type == COW_ARRAY;
}

static inline bool replaces_input(const cow_facts *facts)
{
    return facts->replaces_input >= 0;
}

static inline bool replaces_first_input(const cow_facts *facts)
{
    return facts->replaces_input == 0;
}

/* The first input came straight from a call, and nothing else holds it. */
static inline bool spends_result(const cow_facts *facts)
{
    return facts->callee && facts->sighting->input == 0 && facts->sighting->copy.refcount == 1;
}

static inline bool spends_first_input(const cow_facts *facts)
{
    return replaces_first_input(facts) || spends_result(facts);
}

static inline bool repeats_over_input(const cow_facts *facts)
{
    return replaces_input(facts) && facts->site->count > 1;
}

static inline bool repeats_over_first_input(const cow_facts *facts)
{
    return replaces_first_input(facts) && facts->site->count > 1;
}

static inline bool starts_at_zero(const cow_facts *facts)
{
    const zend_execute_data *call = facts->sighting->top;
    const zval *offset = ZEND_CALL_ARG(call, 2);
    return ZEND_CALL_NUM_ARGS(call) >= 2 && Z_TYPE_P(offset) == IS_LONG && Z_LVAL_P(offset) == 0;
}

static inline bool cuts_off_front(const cow_facts *facts)
{
    return repeats_over_input(facts) && !starts_at_zero(facts);
}

static inline bool keeps_growing(const cow_facts *facts)
{
    return cow_growth_is_quadratic(facts->site);
}

/* Capacity stays when elements are removed, and a duplicate gets all of it. */
static inline bool is_drained(const cow_facts *facts)
{
    const zend_array *source = (const zend_array *)facts->sighting->source;
    return source && facts->sighting->copy.type == COW_ARRAY && source->nTableSize >= 128 &&
           source->nNumOfElements <= source->nTableSize / 16;
}

/* The first holder of one of these kinds; with no kinds, the first that the program can release. */
static inline const cow_holder *holder_among(const cow_holders *holders, unsigned kinds)
{
    for (uint32_t i = 0; i < holders->count; i++) {
        if ((kinds ? kinds : ~(HELD(LITERAL) | HELD(UNKNOWN))) & (1U << holders->items[i].kind)) {
            return &holders->items[i];
        }
    }
    return NULL;
}

/* The copy is then made even if every other holder lets go. */
static inline bool is_literal(const cow_facts *facts)
{
    return holder_among(facts->holders, HELD(LITERAL)) ||
           (facts->sighting->source && cow_is_immutable(facts->sighting->source));
}

static inline bool is_shared_character(const cow_facts *facts)
{
    return facts->sighting->copy.type == COW_STRING && facts->sighting->copy.elements == 1 &&
           is_literal(facts);
}

static inline bool stores_itself(const cow_facts *facts)
{
    return facts->stores_itself;
}

static inline bool is_reduce_carry(const cow_facts *facts)
{
    const zend_execute_data *caller = facts->sighting->frame->prev_execute_data;
    return facts->parameter == 1 && caller && cow_frame_is_builtin(caller) &&
           zend_string_equals_literal(caller->func->common.function_name, "array_reduce");
}

static inline bool makes_round_trip(const cow_facts *facts)
{
    return facts->round_trip;
}

static inline bool makes_no_round_trip(const cow_facts *facts)
{
    return !facts->round_trip;
}

static inline bool is_written_back(const cow_facts *facts)
{
    return facts->written_back;
}

static inline bool is_written_back_to_property(const cow_facts *facts)
{
    return facts->written_back && cow_names_property(&facts->origin);
}

/* The object keeps the value under another name than the code uses: __get() or offsetGet() gave it.
 */
static inline bool is_written_back_through_magic(const cow_facts *facts)
{
    const char *origin = facts->origin.text;
    if (!facts->written_back || facts->holders->count == 0 || strstr(origin, "->$") ||
        strchr(origin, '{') || cow_facts_holder_like(facts, &facts->origin)) {
        return false;
    }
    const char *holder = facts->holders->items[0].name;
    size_t object = strcspn(origin, "[-");
    return strncmp(holder, origin, object) == 0 && holder[object] == '-';
}

static inline bool is_loop_value(const cow_facts *facts)
{
    return facts->provenance == COW_FROM_LOOP;
}

static inline bool is_loop_value_written_back(const cow_facts *facts)
{
    return is_loop_value(facts) && facts->written_back;
}

static inline bool goes_from_getter_to_setter(const cow_facts *facts)
{
    return facts->provenance == COW_FROM_EXPRESSION && facts->given_to_method;
}

static inline bool is_parameter(const cow_facts *facts)
{
    return facts->provenance == COW_FROM_PARAMETER;
}

static inline bool is_made_from_template(const cow_facts *facts)
{
    return facts->from_template;
}

static inline bool is_taken_from_variable(const cow_facts *facts)
{
    return facts->provenance == COW_FROM_VARIABLE;
}

static inline bool has_holder(const cow_facts *facts)
{
    return holder_among(facts->holders, 0) != NULL;
}

static inline bool is_taken_from_holder(const cow_facts *facts)
{
    return facts->provenance == COW_FROM_EXPRESSION && has_holder(facts);
}

static inline bool is_own_capture(const cow_facts *facts)
{
    const zend_op_array *code = &facts->sighting->frame->func->op_array;
    const cow_holder *closure = holder_among(facts->holders, HELD(CLOSURE));
    return (code->fn_flags & ZEND_ACC_CLOSURE) && closure->line == code->line_start &&
           closure->file == facts->site->function->file;
}

/* `$grid[$y]` is written, and `$grid[...]` holds the value too. */
static inline bool other_rows_hold(const cow_facts *facts)
{
    cow_stem written = cow_stem_of(facts->variable.text);
    const char *key = strrchr(written.name, '[');
    for (uint32_t i = 0; key && strchr("$.", key[1]) && i < facts->holders->count; i++) {
        const cow_holder *holder = &facts->holders->items[i];
        if (holder->kind == COW_HOLDER_ELEMENT &&
            (!holder->function || holder->function == facts->site->function->name) &&
            cow_stems_share_path(written, cow_stem_of(holder->name))) {
            return true;
        }
    }
    return false;
}

static inline bool twin_object_holds(const cow_facts *facts)
{
    const cow_holder *twin = cow_facts_holder_like(facts, &facts->variable);
    if (!twin) {
        return false;
    }
    cow_stem written = cow_stem_of(facts->variable.text);
    cow_stem held = cow_stem_of(twin->name);
    return written.is_property && held.is_property &&
           (twin->function != facts->site->function->name || !cow_stems_share_path(written, held));
}

#endif
