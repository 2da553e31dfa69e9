#include "src/advice/advise.h"

/* A longer operand would bury the remedy. */
#define LONGEST_OPERAND 40

bool cow_advise(cow_facts *facts, cow_advice advice, bool proved)
{
    facts->result->advice = advice;
    facts->result->proved = proved;
    return true;
}

static bool name_function(const cow_facts *facts, cow_term *term, const zend_function *function)
{
    if (!function->common.function_name) {
        return cow_term_add(term, COW_PART_TOP_LEVEL, NULL, 0);
    }
    if ((function->common.fn_flags & (ZEND_ACC_CLOSURE | ZEND_ACC_FAKE_CLOSURE)) ==
        ZEND_ACC_CLOSURE) {
        return cow_term_add(term, COW_PART_CLOSURE, NULL, 0);
    }
    const char *name = cow_code_function(facts->code, function)->name;
    return cow_term_add(term, COW_PART_FUNCTION, cow_unqualified(name), 0);
}

bool cow_advise_function(const cow_facts *facts, cow_term *list, const zend_function *function)
{
    uint16_t size = list->size;
    if ((size > 0 && !cow_term_add(list, COW_PART_AND, NULL, 0)) ||
        !name_function(facts, list, function)) {
        list->size = size;
        return false;
    }
    return true;
}

void cow_advise_frame(cow_facts *facts, cow_role role, const zend_execute_data *frame)
{
    cow_term term;
    term.size = 0;
    name_function(facts, &term, frame->func);
    cow_diagnosis_set(facts->result, role, &term);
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
        name_function(facts, term, frame->func);
    }
}

static bool add_node(const cow_facts *facts, cow_term *term, const cow_node *node)
{
    cow_phrase code;
    cow_phrase_clear(&code);
    bool getter =
        cow_is(node, COW_IS_CALL) && !node->next && cow_is_named(node->left) && cow_call_name(node);
    if (cow_is_named(node) || getter) {
        cow_spell(&code, node);
        cow_term_add(term, COW_PART_CODE, code.text, 0);
        return !code.partial;
    }
    if (cow_is(node, COW_IS_CALL) && cow_call_name(node)) {
        cow_term_add(term, COW_PART_RESULT, cow_call_name(node), 0);
    } else {
        cow_term_add(term, COW_PART_UNNAMED, cow_type_name(facts->sighting->copy.type), 0);
    }
    return false;
}

bool cow_advise_node_of(cow_facts *facts, cow_role role, const cow_point *at, const cow_node *node)
{
    cow_term term;
    term.size = 0;
    bool exact = add_node(facts, &term, node);
    add_owner(facts, &term, at->frame);
    cow_diagnosis_set(facts->result, role, &term);
    if (role == COW_ROLE_VARIABLE) {
        facts->result->named = cow_is_named(node);
    }
    return exact;
}

bool cow_advise_node(cow_facts *facts, cow_role role, const cow_node *node)
{
    return cow_advise_node_of(facts, role, &facts->at, node);
}

void cow_advise_holder(cow_facts *facts, const cow_holder *holder, bool outer)
{
    cow_term term;
    term.size = 0;
    if (holder) {
        cow_part part;
        size_t end = holder->name->size;
        for (size_t next = 0, at = 0; outer && cow_term_next(holder->name, &next, &part);
             at = next) {
            bool within = part.kind == COW_PART_CAPTURE || part.kind == COW_PART_SUSPENDED ||
                          part.kind == COW_PART_YIELDED || part.kind == COW_PART_BACKTRACE;
            end = within ? at : end;
        }
        term.size = (uint16_t)end;
        memcpy(term.bytes, holder->name->bytes, end);
        add_owner(facts, &term, holder->seen.frame);
    }
    cow_diagnosis_set(facts->result, COW_ROLE_HOLDER, &term);
}

static bool has_variable(const cow_facts *facts, const char *name)
{
    const zend_op_array *code = &facts->at.frame->func->op_array;
    for (int i = 0; i < code->last_var; i++) {
        if (strcmp(ZSTR_VAL(code->vars[i]), name + 1) == 0) {
            return true;
        }
    }
    return false;
}

static const char *unused_variable(const cow_facts *facts, bool key)
{
    static const char *const names[][2] = {
        {"$value", "$key"}, {"$v", "$k"}, {"$eachValue", "$eachKey"}};
    size_t i = 0;
    while (i + 1 < sizeof names / sizeof *names && has_variable(facts, names[i][key])) {
        i++;
    }
    return names[i][key];
}

static void add_expression(cow_phrase *code, const cow_node *node, bool optional)
{
    cow_phrase piece;
    cow_phrase_clear(&piece);
    cow_spell(&piece, node);
    bool shown = !optional || (!piece.partial && piece.length <= LONGEST_OPERAND);
    cow_phrase_add(code, shown ? piece.text : "$more");
    code->partial |= shown && piece.partial;
}

bool cow_advise_code(cow_facts *facts, const char *pattern, const cow_node *const *nodes)
{
    cow_phrase code;
    cow_phrase_clear(&code);
    for (; *pattern; pattern++) {
        if (*pattern == '@' || *pattern == '~') {
            add_expression(&code, *nodes++, *pattern == '~');
        } else if (*pattern == '#') {
            cow_phrase_add(&code, unused_variable(facts, *++pattern == 'k'));
        } else {
            cow_phrase_add(&code, (char[]){*pattern, '\0'});
        }
    }
    cow_term term;
    term.size = 0;
    cow_term_add(&term, COW_PART_CODE, code.text, 0);
    cow_diagnosis_set(facts->result, COW_ROLE_CODE, code.partial ? NULL : &term);
    return !code.partial;
}
