#include "src/holders/naming.h"

#include "src/engine/frames.h"
#include "src/engine/oplines.h"
#include "src/source/body.h"
#include "src/source/spelling.h"
#include "src/source/text.h"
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

static const cow_part_kind engine_roots[] = {
    [COW_ROOT_ERROR_HANDLER] = COW_PART_ERROR_HANDLER,
    [COW_ROOT_EXCEPTION_HANDLER] = COW_PART_EXCEPTION_HANDLER,
    [COW_ROOT_SHUTDOWN_FUNCTION] = COW_PART_SHUTDOWN_FUNCTION,
    [COW_ROOT_OUTPUT_HANDLER] = COW_PART_OUTPUT_HANDLER,
    [COW_ROOT_REQUEST_INPUT] = COW_PART_REQUEST_INPUT,
    [COW_ROOT_EXCEPTION] = COW_PART_EXCEPTION,
};

static const cow_link *parent_of(const cow_naming *naming, const cow_link *link)
{
    return link->parent == COW_NO_PARENT ? NULL : &naming->links[link->parent];
}

static const cow_link *root_of(const cow_naming *naming, const cow_link *link)
{
    while (parent_of(naming, link)) {
        link = parent_of(naming, link);
    }
    return link;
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

static bool spells(const cow_naming *naming, const zend_execute_data *frame, const zval *key)
{
    *naming->oplines_read += frame->func->op_array.last;
    uint32_t line = cow_code_spells_key(&frame->func->op_array, key);
    return line && cow_source_spells(frame->func->op_array.filename, line, key);
}

/* Keys are the program's data, unless its source has them too: the nearest functions, or the one
 * whose variable the path starts from. */
static bool is_spelled(const cow_naming *naming, const cow_link *link, const zval *key)
{
    const cow_link *root = root_of(naming, link);
    const zend_execute_data *owner = naming->top && belongs_to_frame(root) ? root->owner : NULL;
    zend_execute_data *frame = naming->top;
    for (int i = 0; i < SPELLING_FRAMES && (frame = cow_frame_nearest_php(frame)); i++) {
        if (spells(naming, frame, key)) {
            return true;
        }
        owner = frame == owner ? NULL : owner;
        frame = frame->prev_execute_data;
    }
    return owner && cow_frame_is_php(owner) && spells(naming, owner, key);
}

/* The key of an element or the name of a dynamic property, if it may be shown. */
static const zval *shown_key(const cow_naming *naming, const cow_link *link, zval *key)
{
    if (link->kind == COW_LINK_ELEMENT) {
        ZVAL_LONG(key, (zend_long)link->index);
    } else if (link->name) {
        ZVAL_STR(key, (zend_string *)link->name);
    } else {
        return NULL;
    }
    return is_spelled(naming, link, key) ? key : NULL;
}

static const zend_property_info *property_of(const cow_naming *naming, const cow_link *link)
{
    if (link->kind != COW_LINK_PROPERTY) {
        return link->kind == COW_LINK_SIBLINGS ? link->owner : NULL;
    }
    const zend_class_entry *ce = parent_class(naming, link);
    return ce && ce->properties_info_table && link->index < (zend_ulong)ce->default_properties_count
               ? ce->properties_info_table[link->index]
               : NULL;
}

static cow_part_kind spell_loop(cow_phrase *code, const cow_link *link)
{
    const zend_op_array *function = &((const zend_execute_data *)link->owner)->func->op_array;
    cow_point start = {.body = cow_body_of(function), .step = (uint32_t)link->index};
    const cow_node *loop = cow_point_node(&start);
    const cow_node *subject = loop && cow_is_named(loop->left) ? loop->left : NULL;
    if (subject) {
        cow_spell(code, &start, subject);
    }
    /* On the way to an element, an array that the loop still shares goes by its own name. */
    return link->value && subject && GC_REFCOUNT(link->value) > 1 ? COW_PART_CODE : COW_PART_LOOP;
}

static bool is_declared_variable(const cow_link *link)
{
    const zend_execute_data *frame = link->owner;
    const zend_op_array *code = frame && cow_frame_is_php(frame) ? &frame->func->op_array : NULL;
    for (int i = 0; code && link->name && i < code->last_var; i++) {
        if (zend_string_equals(code->vars[i], (zend_string *)link->name)) {
            return true;
        }
    }
    return link->name && cow_source_declares(link->name);
}

static void spell_member(cow_phrase *code, const cow_link *link)
{
    if (link->owner) {
        cow_phrase_add(code, ZSTR_VAL(((const zend_class_entry *)link->owner)->name));
        cow_phrase_add(code, "::");
    }
    if (link->kind != COW_LINK_CONSTANT) {
        cow_spell_variable(code, link->name);
    } else {
        bool declared = link->name && (link->owner || cow_source_declares(link->name));
        cow_phrase_add(code, declared ? ZSTR_VAL(link->name) : "{...}");
    }
}

/* Appends what PHP can say of a link, and returns the kind of part that this makes. */
static cow_part_kind spell_link(const cow_naming *naming, cow_phrase *code, const cow_link *link)
{
    const zend_property_info *property = property_of(naming, link);
    const zend_class_entry *ce = parent_class(naming, link);
    zval key;
    switch ((cow_link_kind)link->kind) {
        case COW_LINK_STATIC_VARIABLE:
            cow_phrase_add(code, "static ");
            cow_spell_variable(code, link->name);
            return COW_PART_STATIC;
        case COW_LINK_VARIABLE:
        case COW_LINK_GLOBAL:
            cow_spell_variable(code, is_declared_variable(link) ? link->name : NULL);
            return COW_PART_VARIABLE;
        case COW_LINK_CAPTURE:
            cow_spell_variable(code, link->name);
            return COW_PART_CAPTURE;
        case COW_LINK_THIS:
            cow_phrase_add(code, "$this");
            return COW_PART_VARIABLE;
        case COW_LINK_ARGUMENT:
            cow_phrase_add(code, cow_code_function(naming->code,
                                                   ((const zend_execute_data *)link->owner)->func)
                                     ->name);
            return COW_PART_ARGUMENT;
        case COW_LINK_LOOP:
            return spell_loop(code, link);
        case COW_LINK_ELEMENT:
        case COW_LINK_ENTRY:
            cow_spell_key(code, shown_key(naming, link, &key));
            return COW_PART_KEY;
        case COW_LINK_PROPERTY:
        case COW_LINK_SIBLINGS:
            cow_spell_property(code, property ? property->name : NULL);
            return COW_PART_PROPERTY;
        case COW_LINK_DYNAMIC:
            cow_spell_property(code, shown_key(naming, link, &key) ? link->name : NULL);
            return COW_PART_PROPERTY;
        case COW_LINK_STATIC_PROPERTY:
        case COW_LINK_CONSTANT:
        case COW_LINK_DEFAULT:
            spell_member(code, link);
            if (link->kind == COW_LINK_DEFAULT) {
                return COW_PART_DEFAULT;
            }
            return link->kind == COW_LINK_CONSTANT ? COW_PART_CONSTANT : COW_PART_STATIC;
        case COW_LINK_CONTENT:
            cow_phrase_add(code, ce ? ZSTR_VAL(ce->name) : "");
            return COW_PART_INSIDE;
        case COW_LINK_OBJECT:
            cow_phrase_add(code, link->value && GC_TYPE(link->value) == IS_OBJECT
                                     ? ZSTR_VAL(((zend_object *)link->value)->ce->name)
                                     : "");
            return COW_PART_SOME;
        case COW_LINK_RUNNING:
            return link->borrowed ? COW_PART_RUNNING_GENERATOR : COW_PART_RUNNING_CLOSURE;
        case COW_LINK_ENGINE:
            return engine_roots[link->index];
        case COW_LINK_TEMPORARY:
            return COW_PART_TEMPORARY;
        case COW_LINK_ASSIGNED:
            return COW_PART_ASSIGNED;
        case COW_LINK_KEY:
            return COW_PART_AS_KEY;
        case COW_LINK_PROPERTIES:
            return COW_PART_PROPERTIES;
        case COW_LINK_BOUND:
            return COW_PART_BOUND;
        case COW_LINK_YIELDED:
            return COW_PART_YIELDED;
        case COW_LINK_LITERAL:
            return COW_PART_LITERAL;
        default:
            return COW_PART_CODE;
    }
}

/* Whether a link leads into the frame of a suspended generator or fiber. */
static bool is_suspended(const cow_link *link)
{
    return link->kind <= COW_LINK_RUNNING && link->parent != COW_NO_PARENT;
}

void cow_name_link(const cow_naming *naming, const cow_link *link, cow_term *name)
{
    cow_phrase code;
    cow_phrase_clear(&code);
    cow_part_kind kind = spell_link(naming, &code, link);
    if (is_suspended(link)) {
        cow_term_add(name, COW_PART_SUSPENDED, NULL, 0);
    } else if (link->kind == COW_LINK_SIBLINGS) {
        cow_term_add(name, COW_PART_SOME, ZSTR_VAL(property_of(naming, link)->ce->name), 0);
    }
    cow_term_add(name, kind, code.text, kind == COW_PART_ARGUMENT ? (uint32_t)link->index : 0);
}

static void name_path(const cow_naming *naming, cow_term *name, const cow_link *link, int shown)
{
    const cow_link *parent = parent_of(naming, link);
    if (parent && shown > 1) {
        name_path(naming, name, parent, shown - 1);
    } else if (parent) {
        cow_name_link(naming, root_of(naming, parent), name);
        if (parent_of(naming, parent)) {
            cow_term_add(name, COW_PART_OMITTED, NULL, 0);
        }
    }
    cow_name_link(naming, link, name);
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
    return link->index < (zend_ulong)code->last_literal
               ? cow_code_literal_line(code, &code->literals[link->index])
               : 0;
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

static bool dies_quietly(const zend_refcounted *value)
{
    const zend_class_entry *ce = GC_TYPE(value) == IS_OBJECT ? ((zend_object *)value)->ce : NULL;
    return GC_REFCOUNT(value) == 1 &&
           (!ce || ce == zend_ce_closure || ce == zend_ce_generator ||
            (instanceof_function(ce, zend_ce_throwable) && !ce->destructor));
}

static cow_whereabouts whereabouts_of(const cow_naming *naming, const cow_link *last)
{
    const cow_link *parent = parent_of(naming, last);
    const cow_link *root = root_of(naming, last);
    cow_whereabouts seen = {.container = parent ? parent->value : NULL,
                            .property = property_of(naming, last)};
    if (belongs_to_frame(root)) {
        seen.frame = (void *)root->owner;
    }
    if (seen.frame && (root->kind == COW_LINK_VARIABLE || root->kind == COW_LINK_GLOBAL)) {
        seen.variable = (zend_string *)root->name;
        /* A generator that is destroyed runs its pending `finally`. */
        seen.droppable =
            seen.variable && !(is_suspended(last) && belongs_to_frame(last) &&
                               (((const zend_execute_data *)last->owner)->func->common.fn_flags &
                                ZEND_ACC_HAS_FINALLY_BLOCK));
        for (; parent; parent = parent_of(naming, parent)) {
            seen.droppable &= dies_quietly(parent->value);
        }
    }
    return seen;
}

/* Moves `*last` to the link that stands for the holder. */
static cow_holder name_chain(const cow_naming *naming, const cow_link **last, cow_term *name)
{
    const cow_link *link = *last;
    const cow_link *root = root_of(naming, link);
    const cow_link *backtrace = enclosing_backtrace(naming, link);
    cow_holder holder = {.name = name, .kind = kinds[link->kind]};
    holder.count = link->kind == COW_LINK_SIBLINGS ? (uint32_t)link->index : 1;
    name->size = 0;
    name_path(naming, name, backtrace ? backtrace : link, SHOWN_LINKS);
    if (backtrace) {
        cow_term_add(name, COW_PART_BACKTRACE, NULL, 0);
        holder.kind = COW_HOLDER_BACKTRACE;
        *last = backtrace;
    } else if (is_suspended(link) || link->kind == COW_LINK_YIELDED) {
        holder.kind =
            parent_class(naming, link) == zend_ce_fiber ? COW_HOLDER_FIBER : COW_HOLDER_GENERATOR;
    } else if (kinds[root->kind] == COW_HOLDER_LITERAL && holder.kind == COW_HOLDER_ELEMENT) {
        holder.kind = COW_HOLDER_LITERAL;
        *last = root;
        if (root->kind == COW_LINK_LITERAL) {
            name->size = 0;
            cow_term_add(name, COW_PART_LITERAL_ELEMENT, NULL, 0);
        }
    }
    const cow_function *scope = root->kind == COW_LINK_GLOBAL ? NULL : function_of(naming, root);
    holder.function = scope ? scope->name : NULL;
    return holder;
}

cow_holder cow_name_chain(const cow_naming *naming, const cow_link *last, cow_term *name)
{
    return name_chain(naming, &last, name);
}

cow_holder cow_name_holder(const cow_naming *naming, const cow_link *last, cow_term *name)
{
    cow_whereabouts seen = whereabouts_of(naming, last);
    cow_holder holder = name_chain(naming, &last, name);
    const cow_function *place = function_of(naming, last);
    holder.line = place ? line_of(naming, last) : 0;
    holder.file = holder.line ? place->file : NULL;
    holder.seen = seen;
    return holder;
}
