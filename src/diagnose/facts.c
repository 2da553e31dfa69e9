#include "src/diagnose/facts.h"

#include "src/diagnose/expression.h"
#include "src/diagnose/holders.h"
#include "src/diagnose/spelling.h"
#include "src/engine/frames.h"

#define MAX_INPUTS 16

typedef struct {
    cow_operand items[MAX_INPUTS];
    int count;
    bool follow_element; /* they come after a first element, as in `[$first, ...$rest]` */
} input_list;

static void prepend(input_list *inputs, cow_operand operand)
{
    inputs->count = MIN(inputs->count + 1, MAX_INPUTS);
    memmove(inputs->items + 1, inputs->items, (size_t)(inputs->count - 1) * sizeof operand);
    inputs->items[0] = operand;
}

/* The arguments of a call, the operands of an operator, or the parts of a string or a spread. */
static void list_inputs(input_list *inputs, const zend_op_array *code, const cow_sighting *sighting)
{
    const zend_op *opline = sighting->opline;
    inputs->count = 0;
    inputs->follow_element = false;
    if (sighting->top != sighting->frame) {
        uint32_t count =
            cow_sighting_is_direct_call(sighting) ? ZEND_CALL_NUM_ARGS(sighting->top) : 0;
        for (uint32_t position = MIN(count, MAX_INPUTS); position > 0; position--) {
            prepend(inputs, cow_call_argument(code, opline, position));
        }
    } else if (opline->opcode == ZEND_ROPE_END) {
        for (; opline; opline = cow_opline_producer(code, cow_op1(opline))) {
            prepend(inputs, cow_op2(opline));
        }
    } else if (opline->opcode == ZEND_ADD_ARRAY_UNPACK) {
        for (; opline && opline->opcode != ZEND_INIT_ARRAY;
             opline = cow_opline_producer(code, cow_result(opline))) {
            prepend(inputs, cow_op1(opline));
        }
        inputs->follow_element = opline && opline->op1_type != IS_UNUSED;
    } else {
        prepend(inputs, cow_op2(opline));
        prepend(inputs, cow_op1(opline));
    }
}

/* Names the input that was copied, preferring one that the result replaces. */
static cow_operand choose_input(cow_facts *facts, const zend_op_array *code)
{
    input_list inputs;
    cow_phrase destination;
    list_inputs(&inputs, code, facts->sighting);
    cow_spell_destination(&destination, code, facts->sighting->opline);
    for (int i = 0; i < inputs.count && !facts->sighting->source; i++) {
        cow_spell_operand(&facts->variable, code, inputs.items[i]);
        if (cow_is_same_place(&destination, &facts->variable)) {
            facts->replaces_input = i + inputs.follow_element;
            return inputs.items[i];
        }
    }
    int chosen = facts->sighting->input;
    cow_operand operand = chosen < inputs.count ? inputs.items[chosen] : (cow_operand){0};
    cow_spell_operand(&facts->variable, code, operand);
    const zend_op *producer = facts->variable.length ? NULL : cow_opline_producer(code, operand);
    if (producer && cow_opline_ends_call(producer)) {
        facts->callee = cow_callee_name(code, producer);
    }
    return operand;
}

static bool hands_out(const zend_op *opline, cow_operand variable)
{
    switch (opline->opcode) {
        case ZEND_ASSIGN:
        case ZEND_BIND_LEXICAL:
            return cow_operand_is(cow_op2(opline), variable);
        case ZEND_OP_DATA:
        case ZEND_QM_ASSIGN:
        case ZEND_INIT_ARRAY:
        case ZEND_ADD_ARRAY_ELEMENT:
        case ZEND_YIELD:
        case ZEND_FE_RESET_R:
        case ZEND_FETCH_DIM_R:
        case ZEND_FETCH_DIM_IS:
            return cow_operand_is(cow_op1(opline), variable);
        default:
            return cow_operand_is(cow_op1(opline), variable) && cow_opline_sends(opline);
    }
}

/* Whether something may have got the value from the variable between its assignment and the write.
 * If not, every other holder had it first. */
static bool may_have_escaped(const cow_facts *facts, const zend_op_array *code,
                             const zend_op *assignment, cow_operand variable)
{
    const zend_op *write = facts->sighting->opline;
    const zend_op *end = cow_opline_loop_end(code, assignment, write);
    bool writes_element = strchr(facts->variable.text, '[') != NULL;
    for (const zend_op *opline = assignment ? assignment + 1 : code->opcodes;
         opline < (end ? end : write); opline++) {
        bool reads_element =
            opline->opcode == ZEND_FETCH_DIM_R || opline->opcode == ZEND_FETCH_DIM_IS;
        bool sends_to_writer = opline + 1 == write && cow_opline_sends(opline);
        if (hands_out(opline, variable) && (writes_element || !reads_element) && !sends_to_writer) {
            return true;
        }
    }
    /* Whatever else is bound to a reference can hand it out unseen. */
    const zval *slot = ZEND_CALL_VAR(facts->sighting->frame, variable.node.var);
    bool bound_by_write = facts->sighting->copy.kind != COW_WRITE;
    return Z_ISREF_P(slot) && Z_REFCOUNT_P(slot) > 1U + bound_by_write;
}

const cow_holder *cow_facts_holder_like(const cow_facts *facts, const cow_phrase *path)
{
    cow_stem stem = cow_stem_of(path->text);
    for (uint32_t i = 0; i < facts->holders->count; i++) {
        if (cow_stems_match(stem, cow_stem_of(facts->holders->items[i].name))) {
            return &facts->holders->items[i];
        }
    }
    return NULL;
}

static void trace_parameter(cow_facts *facts, uint32_t position, bool returned)
{
    const zend_execute_data *caller = facts->sighting->frame->prev_execute_data;
    facts->provenance = COW_FROM_PARAMETER;
    facts->parameter = position;
    if (caller && cow_frame_is_php(caller)) {
        const zend_op_array *code = &caller->func->op_array;
        const zend_op *call = cow_frame_opline(caller);
        cow_phrase destination;
        cow_spell_operand(&facts->origin, code, cow_call_argument(code, call, position));
        cow_spell_destination(&destination, code, call);
        facts->round_trip = returned && cow_is_same_place(&destination, &facts->origin);
    }
}

/* The step of the loop that gives this opline its value, as in `foreach ($rows as [$a, $b])`. */
static const zend_op *loop_step(const zend_op_array *code, const zend_op *opline)
{
    if (opline->opcode != ZEND_FETCH_LIST_R) {
        return opline->opcode == ZEND_FE_FETCH_R ? opline : NULL;
    }
    const zend_op *producer = cow_opline_producer(code, cow_op1(opline));
    for (const zend_op *step = opline; step > (producer ? producer : code->opcodes); step--) {
        if (step->opcode == ZEND_FE_FETCH_R && step->op2.var == opline->op1.var) {
            return step;
        }
    }
    return NULL;
}

static bool receives(const zend_op *opline)
{
    return opline->opcode == ZEND_RECV || opline->opcode == ZEND_RECV_INIT;
}

/* A local that is made anew for each copy can have the same address each time. */
static bool outlasts(const zend_op_array *code, cow_operand origin, const zend_op *assignment)
{
    const zend_op *made =
        origin.type == IS_CV ? cow_opline_last_assignment(code, assignment, origin.node.var) : NULL;
    return !made || receives(made) || cow_opline_loop_end(code, made, assignment);
}

static void trace_assignment(cow_facts *facts, const zend_op_array *code, const zend_op *assignment)
{
    const zend_op *producer = assignment;
    cow_operand value = {0};
    if (assignment->opcode == ZEND_ASSIGN || assignment->opcode == ZEND_QM_ASSIGN) {
        value = assignment->opcode == ZEND_ASSIGN ? cow_op2(assignment) : cow_op1(assignment);
        producer = cow_opline_producer(code, value);
        /* In `$a = $b ?? []` the nearest producer is the default. */
        if (producer && producer->opcode == ZEND_QM_ASSIGN && producer > code->opcodes &&
            producer[-1].opcode == ZEND_COALESCE) {
            value = cow_op1(producer - 1);
        }
    }
    const zend_op *step = producer ? loop_step(code, producer) : NULL;
    if (step) {
        const zend_op *start = cow_opline_producer(code, cow_op1(step));
        facts->provenance = COW_FROM_LOOP;
        cow_spell_operand(&facts->origin, code, start ? cow_op1(start) : (cow_operand){0});
        return;
    }
    if (value.opline) {
        cow_spell_operand(&facts->origin, code, value);
    } else {
        cow_spell_target(&facts->origin, code, assignment);
    }
    facts->provenance = facts->origin.length > 0 ? COW_FROM_VARIABLE : COW_FROM_EXPRESSION;
    facts->from_template =
        facts->origin.length > 0 && facts->same_source && outlasts(code, value, assignment);
}

/* Whether `target` is where the variable's value came from. */
static bool is_origin(const cow_facts *facts, const cow_phrase *target)
{
    const cow_phrase *origin = &facts->origin;
    switch (facts->provenance) {
        case COW_FROM_LOOP:
            return origin->length > 0 && strncmp(target->text, origin->text, origin->length) == 0 &&
                   target->text[origin->length] == '[';
        case COW_FROM_EXPRESSION:
            return cow_facts_holder_like(facts, target) && !strstr(target->text, "[]");
        default:
            return cow_is_same_place(origin, target);
    }
}

/* Follows the variable from the write on. Returns whether the function returns it. */
static bool trace_uses(cow_facts *facts, const zend_op_array *code, cow_operand variable)
{
    bool returned = false;
    for (const zend_op *opline = facts->sighting->opline + 1; opline < code->opcodes + code->last;
         opline++) {
        /* The optimizer makes an assignment to a plain variable a QM_ASSIGN. */
        bool moves = opline->opcode == ZEND_QM_ASSIGN && opline->result_type == IS_CV;
        if (cow_operand_is(moves ? cow_op1(opline) : cow_opline_assigned(opline), variable)) {
            cow_phrase target;
            if (moves) {
                cow_spell_operand(&target, code, cow_result(opline));
            } else {
                cow_spell_target(&target, code, opline);
            }
            if (!facts->written_back && is_origin(facts, &target)) {
                facts->written_back = true;
                facts->origin = target;
            }
        } else if (cow_operand_is(cow_op1(opline), variable)) {
            returned |= opline->opcode == ZEND_RETURN;
            facts->given_to_method |=
                cow_opline_sends(opline) && cow_call_is_of_method(code, opline);
        }
    }
    return returned;
}

static void trace_variable(cow_facts *facts, const zend_op_array *code, cow_operand variable)
{
    const zend_op *assignment =
        cow_opline_last_assignment(code, facts->sighting->opline, variable.node.var);
    bool escaped = may_have_escaped(facts, code, assignment, variable);
    if (assignment && !receives(assignment)) {
        trace_assignment(facts, code, assignment);
    }
    if (escaped && facts->provenance == COW_FROM_EXPRESSION) {
        facts->provenance = COW_FROM_UNKNOWN;
    }
    bool returned = trace_uses(facts, code, variable);

    uint32_t position = EX_VAR_TO_NUM(variable.node.var) + 1;
    if ((!assignment || receives(assignment)) && position <= code->num_args &&
        !ARG_SHOULD_BE_SENT_BY_REF((const zend_function *)code, position)) {
        trace_parameter(facts, position, returned);
    }

    /* Where the value first came from is no reason for this copy once that place has let go. */
    if (escaped && cow_holders_are_named(facts->holders) && facts->origin.length > 0 &&
        !cow_facts_holder_like(facts, &facts->origin)) {
        facts->provenance = COW_FROM_UNKNOWN;
        facts->from_template = facts->written_back = facts->round_trip = false;
        cow_phrase_clear(&facts->origin);
    }
}

static bool stores_itself(const cow_facts *facts, const zend_op_array *code)
{
    const zend_op *write = facts->sighting->opline;
    if (write->opcode != ZEND_ASSIGN_DIM) {
        return false;
    }
    /* The compiler takes hold of the right side of `$a[] = $a` before the write. */
    cow_operand value = cow_opline_assigned(write);
    const zend_op *producer = cow_opline_producer(code, value);
    cow_phrase stored;
    cow_spell_operand(&stored, code,
                      producer && producer->opcode == ZEND_QM_ASSIGN ? cow_op1(producer) : value);
    return cow_is_same_place(&stored, &facts->variable);
}

void cow_facts_gather(cow_facts *facts)
{
    const cow_sighting *sighting = facts->sighting;
    const zend_op_array *code = &sighting->frame->func->op_array;
    cow_operand subject = {0};
    cow_phrase_clear(&facts->variable);
    cow_phrase_clear(&facts->origin);
    facts->replaces_input = -1;

    if (sighting->subject == COW_SUBJECT_INPUT) {
        subject = choose_input(facts, code);
    } else if (sighting->subject == COW_SUBJECT_OP1) {
        subject = cow_op1(sighting->opline);
        cow_spell_operand(&facts->variable, code, subject);
        facts->stores_itself = stores_itself(facts, code);
    } else if (sighting->subject == COW_SUBJECT_TARGET) {
        cow_spell_target(&facts->variable, code, sighting->opline);
        /* A property belongs to its object, whichever variable leads there. */
        if (!cow_names_property(&facts->variable)) {
            subject = cow_op1(sighting->opline);
        }
    }

    cow_operand variable = cow_root_variable(code, subject);
    if (sighting->source && variable.type == IS_CV) {
        trace_variable(facts, code, variable);
    }
}
