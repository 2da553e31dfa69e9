#include "src/diagnose/naming.h"

#include "src/diagnose/expression.h"
#include "zend_closures.h"
#include "zend_exceptions.h"
#include "zend_fibers.h"
#include "zend_generators.h"

/* A longer path keeps its start and its end. */
#define SHOWN_LINKS 7
#define SPELLING_FRAMES 3

static const cow_holder_kind kinds[] = {
    [COW_LINK_VARIABLE] = COW_HOLDER_VARIABLE,      [COW_LINK_GLOBAL] = COW_HOLDER_GLOBAL,
    [COW_LINK_THIS] = COW_HOLDER_VARIABLE,          [COW_LINK_ARGUMENT] = COW_HOLDER_ARGUMENT,
    [COW_LINK_LOOP] = COW_HOLDER_FOREACH,           [COW_LINK_TEMPORARY] = COW_HOLDER_TEMPORARY,
    [COW_LINK_RUNNING] = COW_HOLDER_CLOSURE,        [COW_LINK_ELEMENT] = COW_HOLDER_ELEMENT,
    [COW_LINK_ENTRY] = COW_HOLDER_ELEMENT,          [COW_LINK_KEY] = COW_HOLDER_ELEMENT,
    [COW_LINK_PROPERTY] = COW_HOLDER_PROPERTY,      [COW_LINK_DYNAMIC] = COW_HOLDER_PROPERTY,
    [COW_LINK_PROPERTIES] = COW_HOLDER_PROPERTY,    [COW_LINK_CONTENT] = COW_HOLDER_ELEMENT,
    [COW_LINK_CAPTURE] = COW_HOLDER_CLOSURE,        [COW_LINK_YIELDED] = COW_HOLDER_GENERATOR,
    [COW_LINK_STATIC_PROPERTY] = COW_HOLDER_STATIC, [COW_LINK_STATIC_VARIABLE] = COW_HOLDER_STATIC,
    [COW_LINK_CONSTANT] = COW_HOLDER_LITERAL,       [COW_LINK_DEFAULT] = COW_HOLDER_LITERAL,
    [COW_LINK_LITERAL] = COW_HOLDER_LITERAL,        [COW_LINK_OBJECT] = COW_HOLDER_UNKNOWN,
    [COW_LINK_SIBLINGS] = COW_HOLDER_PROPERTY,      [COW_LINK_ASSIGNED] = COW_HOLDER_TEMPORARY,
    [COW_LINK_BOUND] = COW_HOLDER_CLOSURE,          [COW_LINK_REFERENT] = COW_HOLDER_FOREACH,
    [COW_LINK_ENGINE] = COW_HOLDER_ARGUMENT,
};

static const char *const engine_roots[] = {
    [COW_ROOT_ERROR_HANDLER] = "an error handler",
    [COW_ROOT_EXCEPTION_HANDLER] = "an exception handler",
    [COW_ROOT_SHUTDOWN_FUNCTION] = "a shutdown function",
    [COW_ROOT_OUTPUT_HANDLER] = "an output handler",
    [COW_ROOT_REQUEST_INPUT] = "PHP's copy of the request's input",
    [COW_ROOT_EXCEPTION] = "the exception being thrown",
};

static const cow_link *parent_of(const cow_naming *naming, const cow_link *link)
{
    return link->parent == COW_NO_PARENT ? NULL : &naming->links[link->parent];
}

/* The class of the object that a link starts from, or NULL. */
static const zend_class_entry *parent_class(const cow_naming *naming, const cow_link *link)
{
    const cow_link *parent = parent_of(naming, link);
    return parent && GC_TYPE(parent->value) == IS_OBJECT ? ((zend_object *)parent->value)->ce
                                                         : NULL;
}

static bool belongs_to_frame(const cow_link *link)
{
    return link->kind <= COW_LINK_RUNNING && link->kind != COW_LINK_ARGUMENT && link->owner;
}

static bool takes_key(uint8_t opcode)
{
    const char *name = zend_get_opcode_name(opcode);
    return name && (strstr(name, "_DIM") || strstr(name, "_OBJ") || strstr(name, "_ARRAY") ||
                    strstr(name, "_LIST"));
}

static bool code_spells(const zend_op_array *code, const zval *key)
{
    for (const zend_op *opline = code->opcodes; opline < code->opcodes + code->last; opline++) {
        if (opline->op2_type == IS_CONST &&
            Z_TYPE_P(RT_CONSTANT(opline, opline->op2)) == Z_TYPE_P(key) &&
            zend_is_identical(RT_CONSTANT(opline, opline->op2), (zval *)key) &&
            takes_key(opline->opcode)) {
            return true;
        }
    }
    return false;
}

/* Keys are the program's data, unless its source has them too. */
static bool is_spelled(const cow_naming *naming, const zval *key)
{
    zend_execute_data *frame = naming->top;
    for (int i = 0; i < SPELLING_FRAMES && (frame = cow_frame_nearest_php(frame)); i++) {
        *naming->oplines_read += frame->func->op_array.last;
        if (code_spells(&frame->func->op_array, key)) {
            return true;
        }
        frame = frame->prev_execute_data;
    }
    return false;
}

static zval key_of(const cow_link *link)
{
    zval key;
    if ((link->kind == COW_LINK_ENTRY || link->kind == COW_LINK_DYNAMIC) && link->name) {
        ZVAL_STR(&key, (zend_string *)link->name);
    } else {
        ZVAL_LONG(&key, (zend_long)link->index);
    }
    return key;
}

static const char *property_name(const cow_naming *naming, const cow_link *link)
{
    zend_property_info **table = parent_class(naming, link)->properties_info_table;
    return table && table[link->index] ? zend_get_unmangled_property_name(table[link->index]->name)
                                       : "{...}";
}

static const char *name_of(const cow_link *link)
{
    return link->name ? ZSTR_VAL(link->name) : "{...}";
}

static const char *class_name(const cow_link *link)
{
    return ZSTR_VAL(((const zend_class_entry *)link->owner)->name);
}

static const char *function_name(const cow_naming *naming, const void *function)
{
    return cow_code_function(naming->code, function)->name;
}

static void add_loop(cow_phrase *name, const cow_link *link)
{
    const zend_op_array *code = &((const zend_execute_data *)link->owner)->func->op_array;
    cow_phrase subject;
    cow_spell_operand(&subject, code, cow_op1(&code->opcodes[link->index]));
    /* On the way to an element, an array that the loop still shares goes by its own name. */
    if (link->value && subject.length && GC_REFCOUNT(link->value) > 1) {
        cow_phrase_add(name, subject.text);
    } else {
        cow_phrase_add3(name, "foreach (", subject.length ? subject.text : "...", ")");
    }
}

static void add_link(const cow_naming *naming, cow_phrase *name, const cow_link *link)
{
    const zend_execute_data *frame = link->owner;
    zval key = key_of(link);
    switch ((cow_link_kind)link->kind) {
        case COW_LINK_VARIABLE:
        case COW_LINK_GLOBAL:
            cow_phrase_add3(name, "$", name_of(link), "");
            break;
        case COW_LINK_THIS:
            cow_phrase_add(name, "$this");
            break;
        case COW_LINK_ARGUMENT:
            cow_phrase_add(name, "argument ");
            cow_phrase_add_number(name, (zend_long)link->index);
            cow_phrase_add3(name, " of ", function_name(naming, frame->func), "()");
            break;
        case COW_LINK_LOOP:
            add_loop(name, link);
            break;
        case COW_LINK_TEMPORARY:
            cow_phrase_add(name, "an unfinished expression");
            break;
        case COW_LINK_ASSIGNED:
            cow_phrase_add(name, "the value being assigned");
            break;
        case COW_LINK_RUNNING:
            cow_phrase_add(name, ((zend_object *)link->value)->ce == zend_ce_closure
                                     ? "the running closure"
                                     : "the running generator");
            break;
        case COW_LINK_ELEMENT:
        case COW_LINK_ENTRY:
            cow_spell_key(name, is_spelled(naming, &key) ? &key : &EG(uninitialized_zval));
            break;
        case COW_LINK_KEY:
            cow_phrase_add(name, " (as a key)");
            break;
        case COW_LINK_PROPERTY:
            cow_phrase_add3(name, "->", property_name(naming, link), "");
            break;
        case COW_LINK_DYNAMIC:
            cow_phrase_add3(name, "->",
                            link->name && is_spelled(naming, &key) ? name_of(link) : "{...}", "");
            break;
        case COW_LINK_PROPERTIES:
            cow_phrase_add(name, " (its properties)");
            break;
        case COW_LINK_CONTENT: {
            const zend_class_entry *ce = parent_class(naming, link);
            cow_phrase_add3(name, " (inside the ", ce ? ZSTR_VAL(ce->name) : "resource", ")");
            break;
        }
        case COW_LINK_BOUND:
            cow_phrase_add(name, " (its $this)");
            break;
        case COW_LINK_REFERENT:
            break;
        case COW_LINK_ENGINE:
            cow_phrase_add(name, engine_roots[link->index]);
            break;
        case COW_LINK_CAPTURE:
            cow_phrase_add3(name, " (use $", name_of(link), ")");
            break;
        case COW_LINK_YIELDED:
            cow_phrase_add(name, " (the value it gave out)");
            break;
        case COW_LINK_STATIC_PROPERTY:
            cow_phrase_add3(name, class_name(link), "::$", name_of(link));
            break;
        case COW_LINK_STATIC_VARIABLE:
            cow_phrase_add3(name, "static $", name_of(link), "");
            break;
        case COW_LINK_CONSTANT:
            cow_phrase_add3(name, link->owner ? class_name(link) : "", link->owner ? "::" : "",
                            name_of(link));
            break;
        case COW_LINK_DEFAULT:
            cow_phrase_add(name, "the default of ");
            cow_phrase_add3(name, class_name(link), "::$", name_of(link));
            break;
        case COW_LINK_LITERAL:
            cow_phrase_add(name, "a literal");
            break;
        case COW_LINK_OBJECT:
            cow_phrase_add3(name, "(some ", ZSTR_VAL(((zend_object *)link->value)->ce->name), ")");
            break;
        case COW_LINK_SIBLINGS: {
            const zend_property_info *property = link->owner;
            cow_phrase_add3(name, "(some ", ZSTR_VAL(property->ce->name), ")->");
            cow_phrase_add(name, zend_get_unmangled_property_name(property->name));
            break;
        }
    }
}

/* Whether a link leads into the frame of a suspended generator or fiber. */
static bool is_suspended(const cow_link *link)
{
    return link->kind <= COW_LINK_RUNNING && link->parent != COW_NO_PARENT;
}

static void add_path(const cow_naming *naming, cow_phrase *name, const cow_link *link, int shown)
{
    const cow_link *parent = parent_of(naming, link);
    if (parent && shown > 1) {
        add_path(naming, name, parent, shown - 1);
    } else if (parent) {
        bool skipped = false;
        for (; parent_of(naming, parent); parent = parent_of(naming, parent)) {
            skipped = true;
        }
        add_link(naming, name, parent);
        cow_phrase_add(name, skipped ? "->..." : "");
    }
    cow_phrase_add(name, is_suspended(link) ? " (its " : "");
    add_link(naming, name, link);
    cow_phrase_add(name, is_suspended(link) ? ")" : "");
}

/* The link that holds the backtrace which `link` is in, or NULL. A backtrace is a list of calls,
 * each with `function` and `args`; an exception keeps one in a property. */
static const cow_link *enclosing_backtrace(const cow_naming *naming, const cow_link *link)
{
    for (; link && parent_of(naming, link); link = parent_of(naming, link)) {
        const cow_link *call = parent_of(naming, link);
        if (link->in_call && call->kind == COW_LINK_ELEMENT) {
            const cow_link *trace = parent_of(naming, call);
            const zend_class_entry *ce = parent_class(naming, trace);
            return ce && instanceof_function(ce, zend_ce_throwable) ? parent_of(naming, trace)
                                                                    : trace;
        }
    }
    return NULL;
}

static uint32_t variable_line(const cow_naming *naming, const cow_link *link)
{
    const zend_execute_data *frame = link->owner;
    const zend_op_array *code = &frame->func->op_array;
    *naming->oplines_read += code->last;
    for (int i = 0; link->name && i < code->last_var; i++) {
        if (zend_string_equals(code->vars[i], (zend_string *)link->name)) {
            const zend_op *assignment =
                cow_opline_last_assignment(code, cow_frame_opline(frame), EX_NUM_TO_VAR(i));
            return assignment ? assignment->lineno : 0;
        }
    }
    return 0;
}

static uint32_t literal_line(const cow_naming *naming, const cow_link *link)
{
    const zend_op_array *code = link->owner;
    *naming->oplines_read += code->last;
    for (const zend_op *opline = code->opcodes;
         link->index < (zend_ulong)code->last_literal && opline < code->opcodes + code->last;
         opline++) {
        const zval *literal = &code->literals[link->index];
        if ((opline->op1_type == IS_CONST && RT_CONSTANT(opline, opline->op1) == literal) ||
            (opline->op2_type == IS_CONST && RT_CONSTANT(opline, opline->op2) == literal)) {
            return opline->lineno;
        }
    }
    return 0;
}

/* The function that a link belongs to, or NULL. */
static const cow_function *function_of(const cow_naming *naming, const cow_link *link)
{
    if (belongs_to_frame(link)) {
        return cow_code_function(naming->code, ((const zend_execute_data *)link->owner)->func);
    }
    bool has_code = link->kind == COW_LINK_CAPTURE || link->kind == COW_LINK_STATIC_VARIABLE ||
                    link->kind == COW_LINK_LITERAL;
    return has_code ? cow_code_function(naming->code, link->owner) : NULL;
}

static uint32_t line_of(const cow_naming *naming, const cow_link *link)
{
    const zend_execute_data *frame = link->owner;
    switch (link->kind) {
        case COW_LINK_VARIABLE:
        case COW_LINK_GLOBAL:
            return variable_line(naming, link);
        case COW_LINK_LOOP:
            return frame->func->op_array.opcodes[link->index].lineno;
        case COW_LINK_TEMPORARY:
        case COW_LINK_ASSIGNED:
            return cow_frame_opline(frame)->lineno;
        case COW_LINK_CAPTURE:
            return ((const zend_op_array *)link->owner)->line_start;
        case COW_LINK_LITERAL:
            return literal_line(naming, link);
        default:
            return 0;
    }
}

cow_holder cow_name_holder(const cow_naming *naming, const cow_link *last, cow_phrase *name)
{
    cow_holder holder = {.name = name->text, .kind = kinds[last->kind]};
    holder.count = last->kind == COW_LINK_SIBLINGS ? (uint32_t)last->index : 1;
    const cow_link *backtrace = enclosing_backtrace(naming, last);
    cow_phrase_clear(name);
    add_path(naming, name, backtrace ? backtrace : last, SHOWN_LINKS);

    const cow_link *root = last;
    while (parent_of(naming, root)) {
        root = parent_of(naming, root);
    }
    if (backtrace) {
        cow_phrase_add(name, " (an argument in its backtrace)");
        holder.kind = COW_HOLDER_BACKTRACE;
        last = backtrace;
    } else if (is_suspended(last) || last->kind == COW_LINK_YIELDED) {
        holder.kind =
            parent_class(naming, last) == zend_ce_fiber ? COW_HOLDER_FIBER : COW_HOLDER_GENERATOR;
    } else if (kinds[root->kind] == COW_HOLDER_LITERAL && holder.kind == COW_HOLDER_ELEMENT) {
        holder.kind = COW_HOLDER_LITERAL;
        last = root;
        if (root->kind == COW_LINK_LITERAL) {
            cow_phrase_clear(name);
            cow_phrase_add(name, "an element of a literal");
        }
    }

    const cow_function *scope = root->kind == COW_LINK_GLOBAL ? NULL : function_of(naming, root);
    const cow_function *place = function_of(naming, last);
    holder.function = scope ? scope->name : NULL;
    holder.line = place ? line_of(naming, last) : 0;
    holder.file = holder.line ? place->file : NULL;
    return holder;
}
