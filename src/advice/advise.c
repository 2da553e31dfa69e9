#include "src/advice/advise.h"

#include "src/advice/checks.h"
#include "src/source/spelling.h"

bool cow_advise(cow_facts *facts, cow_remedy_kind kind)
{
    cow_remedy_choose(&facts->result->remedy, kind);
    facts->result->checked = 0;
    return true;
}

bool cow_establish(cow_facts *facts, cow_conditions conditions, bool known)
{
    facts->result->remedy.open &= known ? ~conditions : ~(cow_conditions)0;
    return true;
}

bool cow_establish_by_checks(cow_facts *facts, cow_conditions conditions)
{
    cow_conditions passed = cow_checks_ask(facts, conditions & facts->result->remedy.open);
    facts->result->checked |= passed;
    return cow_establish(facts, passed, true);
}

void cow_establish_through(cow_facts *facts, cow_conditions conditions, cow_conditions checks)
{
    conditions &= facts->result->remedy.open;
    if (conditions && cow_checks_ask(facts, checks) == checks) {
        facts->result->checked |= conditions;
        cow_establish(facts, conditions, true);
    }
}

static cow_remedy_operand operand_at(const cow_facts *facts, cow_role role, const cow_point *at,
                                     uint32_t step)
{
    const cow_function *function = at->frame ? cow_code_running(facts->code, at->frame) : NULL;
    return (cow_remedy_operand){.role = role,
                                .line = function ? cow_body_line(at->body, step) : 0,
                                .file = function ? function->file : NULL,
                                .function = function ? function->name : NULL};
}

bool cow_advise_step(cow_facts *facts, cow_role role, const cow_point *at, uint32_t step)
{
    cow_remedy_operand operand = operand_at(facts, role, at, step);
    if (operand.line) {
        cow_remedy_set(&facts->result->remedy, operand);
    }
    return operand.line > 0;
}

void cow_advise_function(cow_facts *facts, cow_role role, const zend_function *function)
{
    const cow_function *entry = cow_code_function(facts->code, function);
    cow_term term;
    term.size = 0;
    cow_term_add_function(&term, entry->name);
    cow_remedy_set(&facts->result->remedy,
                   (cow_remedy_operand){role, entry->line, entry->file, entry->name, &term});
}

static void add_owner(const cow_facts *facts, cow_term *term, const zend_execute_data *frame)
{
    const zend_function *writer = facts->at.frame->func;
    if (!frame || frame == facts->at.frame ||
        (!frame->func->common.function_name && !writer->common.function_name)) {
        return;
    }
    if (frame->func->op_array.opcodes == writer->op_array.opcodes) {
        cow_term_add(term, COW_PART_IN_CALLER, NULL, 0);
    } else if (cow_term_add(term, COW_PART_IN, NULL, 0)) {
        cow_term_add_function(term, cow_code_function(facts->code, frame->func)->name);
    }
}

static void add_node(const cow_facts *facts, cow_term *term, const cow_point *at,
                     const cow_node *node)
{
    const char *called = cow_is(node, COW_IS_CALL) ? cow_call_name(at, node) : NULL;
    if (cow_is_named(node)) {
        cow_phrase code;
        cow_phrase_clear(&code);
        cow_spell(&code, at, node);
        cow_term_add(term, COW_PART_CODE, code.text, 0);
    } else if (called) {
        cow_term_add(term, COW_PART_RESULT, called, 0);
    } else {
        cow_term_add(term, COW_PART_UNNAMED, cow_type_name(facts->sighting->copy.type), 0);
    }
}

void cow_advise_node_of(cow_facts *facts, cow_role role, const cow_point *at, const cow_node *node)
{
    cow_term term;
    term.size = 0;
    add_node(facts, &term, at, node);
    add_owner(facts, &term, at->frame);
    cow_remedy_operand operand = operand_at(facts, role, at, node ? node->step : at->step);
    operand.name = &term;
    cow_remedy_set(&facts->result->remedy, operand);
    if (role == COW_ROLE_VARIABLE) {
        facts->result->named = cow_is_named(node);
    }
}

void cow_advise_node(cow_facts *facts, cow_role role, const cow_node *node)
{
    cow_advise_node_of(facts, role, &facts->at, node);
}

void cow_advise_part(cow_facts *facts, cow_role role, cow_part_kind kind, const char *text)
{
    cow_term term;
    term.size = 0;
    cow_term_add(&term, kind, text, 0);
    cow_remedy_set(&facts->result->remedy, (cow_remedy_operand){.role = role, .name = &term});
}

void cow_advise_holder(cow_facts *facts, cow_role role, const cow_holder *holder, bool outer)
{
    if (!holder) {
        return;
    }
    cow_term term;
    cow_part part;
    term.size = holder->name->size;
    for (size_t next = 0, at = 0; outer && cow_term_next(holder->name, &next, &part); at = next) {
        bool within = part.kind == COW_PART_CAPTURE || part.kind == COW_PART_SUSPENDED ||
                      part.kind == COW_PART_YIELDED || part.kind == COW_PART_BACKTRACE;
        term.size = within ? (uint16_t)at : term.size;
    }
    memcpy(term.bytes, holder->name->bytes, term.size);
    add_owner(facts, &term, holder->seen.frame);
    cow_remedy_set(&facts->result->remedy,
                   (cow_remedy_operand){role, holder->line, holder->file, holder->function, &term});
}
