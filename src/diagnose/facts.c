#include "src/diagnose/facts.h"

#include "src/diagnose/expression.h"
#include "src/engine/frames.h"

#define MAX_INPUTS 16

typedef struct {
    cow_operand items[MAX_INPUTS];
    int count;
} input_list;

static void prepend(input_list *inputs, cow_operand operand)
{
    inputs->count = MIN(inputs->count + 1, MAX_INPUTS);
    memmove(inputs->items + 1, inputs->items, (size_t)(inputs->count - 1) * sizeof operand);
    inputs->items[0] = operand;
}

/* Whether the opline calls this built-in itself, not something that calls it back. */
static bool calls_directly(const cow_sighting *sighting)
{
    return sighting->top->prev_execute_data == sighting->frame &&
           cow_opline_ends_call(sighting->opline);
}

/* The arguments of a call, the operands of an operator, or the parts of a string or a spread. */
static void list_inputs(input_list *inputs, const zend_op_array *code, const cow_sighting *sighting)
{
    const zend_op *opline = sighting->opline;
    inputs->count = 0;
    if (sighting->top != sighting->frame) {
        uint32_t count = calls_directly(sighting) ? ZEND_CALL_NUM_ARGS(sighting->top) : 0;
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
        if (cow_phrase_equals(&destination, facts->variable.text)) {
            facts->replaces_input = i;
            return inputs.items[i];
        }
    }
    int chosen = facts->sighting->input;
    cow_operand operand = chosen < inputs.count ? inputs.items[chosen] : (cow_operand){0};
    cow_spell_operand(&facts->variable, code, operand);
    return operand;
}

static bool uses(cow_operand operand, cow_operand variable)
{
    return operand.type == IS_CV && operand.node.var == variable.node.var;
}

static void trace_parameter(cow_facts *facts, uint32_t position, bool returned)
{
    const zend_execute_data *caller = facts->sighting->frame->prev_execute_data;
    facts->provenance = COW_FROM_PARAMETER;
    if (caller && cow_frame_is_php(caller)) {
        const zend_op_array *code = &caller->func->op_array;
        const zend_op *call = cow_frame_opline(caller);
        cow_phrase destination;
        cow_spell_operand(&facts->origin, code, cow_call_argument(code, call, position));
        cow_spell_destination(&destination, code, call);
        facts->round_trip = returned && cow_phrase_equals(&destination, facts->origin.text);
    }
}

static void trace_assignment(cow_facts *facts, const zend_op_array *code, const zend_op *assignment)
{
    if (assignment->opcode == ZEND_FE_FETCH_R) {
        const zend_op *start = cow_opline_producer(code, cow_op1(assignment));
        facts->provenance = COW_FROM_LOOP;
        cow_spell_operand(&facts->origin, code, start ? cow_op1(start) : (cow_operand){0});
        return;
    }
    const zend_op *producer = assignment;
    if (assignment->opcode == ZEND_ASSIGN || assignment->opcode == ZEND_QM_ASSIGN) {
        cow_operand value =
            assignment->opcode == ZEND_ASSIGN ? cow_op2(assignment) : cow_op1(assignment);
        producer = cow_opline_producer(code, value);
        /* In `$a = $b ?? []` the nearest producer is the default. */
        if (producer && producer->opcode == ZEND_QM_ASSIGN && producer > code->opcodes &&
            producer[-1].opcode == ZEND_COALESCE) {
            value = cow_op1(producer - 1);
        }
        cow_spell_operand(&facts->origin, code, value);
    } else {
        cow_spell_target(&facts->origin, code, assignment);
    }
    if (facts->origin.length > 0) {
        facts->provenance = COW_FROM_VARIABLE;
    } else if (producer && cow_opline_ends_call(producer)) {
        facts->provenance = COW_FROM_CALL;
    }
}

/* Whether `target` is where the variable's value came from. */
static bool is_origin(const cow_facts *facts, const cow_phrase *target)
{
    const cow_phrase *origin = &facts->origin;
    if (facts->provenance != COW_FROM_LOOP) {
        return cow_phrase_equals(origin, target->text);
    }
    return origin->length > 0 && strncmp(target->text, origin->text, origin->length) == 0 &&
           target->text[origin->length] == '[';
}

static void trace_variable(cow_facts *facts, const zend_op_array *code, cow_operand variable)
{
    const zend_op *write = facts->sighting->opline;
    const zend_op *assignment = cow_opline_last_assignment(code, write, variable.node.var);
    bool received =
        assignment && (assignment->opcode == ZEND_RECV || assignment->opcode == ZEND_RECV_INIT);
    if (assignment && !received) {
        trace_assignment(facts, code, assignment);
    }

    bool returned = false;
    for (const zend_op *opline = write + 1; opline < code->opcodes + code->last; opline++) {
        if (uses(cow_opline_assigned(opline), variable)) {
            cow_phrase target;
            cow_spell_target(&target, code, opline);
            if (!facts->written_back && is_origin(facts, &target)) {
                facts->written_back = true;
                facts->origin = target;
            }
        } else if (uses(cow_op1(opline), variable)) {
            returned |= opline->opcode == ZEND_RETURN;
            facts->passed_on |= cow_opline_sends(opline);
        }
    }

    uint32_t position = EX_VAR_TO_NUM(variable.node.var) + 1;
    if ((received || !assignment) && position <= code->num_args &&
        !ARG_SHOULD_BE_SENT_BY_REF((const zend_function *)code, position)) {
        trace_parameter(facts, position, returned);
    }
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
    } else if (sighting->subject == COW_SUBJECT_TARGET) {
        cow_spell_target(&facts->variable, code, sighting->opline);
        /* A property belongs to its object, whichever variable leads there. */
        if (!strstr(facts->variable.text, "->") && !strstr(facts->variable.text, "::")) {
            subject = cow_op1(sighting->opline);
        }
    }

    cow_operand variable = cow_root_variable(code, subject);
    if (sighting->source && variable.type == IS_CV) {
        trace_variable(facts, code, variable);
    }
}
