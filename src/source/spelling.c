#include "src/source/spelling.h"

#include "src/source/calls.h"
#include "src/source/place.h"
#include "src/source/slot.h"
#include "src/source/text.h"

#define MAX_DEPTH 12

static void add_bytes(cow_phrase *out, const char *text, size_t length)
{
    length = MIN(length, COW_PHRASE_SIZE - 1 - out->length);
    memcpy(out->text + out->length, text, length);
    out->length += length;
    out->text[out->length] = '\0';
}

void cow_phrase_add(cow_phrase *phrase, const char *text)
{
    add_bytes(phrase, text, strlen(text));
}

static void add_quoted(cow_phrase *out, const char *text, size_t length)
{
    cow_phrase_add(out, "'");
    for (size_t i = 0; i < MIN(length, COW_PHRASE_SIZE); i++) {
        add_bytes(out, "\\", text[i] == '\'' || text[i] == '\\');
        add_bytes(out, text[i] ? text + i : " ", 1);
    }
    cow_phrase_add(out, "'");
}

static bool is_identifier(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        bool letter = byte == '_' || byte >= 0x80 || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
        if (!letter && (i == 0 || byte < '0' || byte > '9')) {
            return false;
        }
    }
    return length > 0;
}

static void add_name(cow_phrase *out, const char *text, size_t length)
{
    if (!text) {
        cow_phrase_add(out, "{...}");
    } else if (is_identifier(text, length)) {
        add_bytes(out, text, length);
    } else {
        cow_phrase_add(out, "{");
        add_quoted(out, text, length);
        cow_phrase_add(out, "}");
    }
}

void cow_spell_variable(cow_phrase *out, const zend_string *name)
{
    cow_phrase_add(out, "$");
    add_name(out, name ? ZSTR_VAL(name) : NULL, name ? ZSTR_LEN(name) : 0);
}

void cow_spell_property(cow_phrase *out, const zend_string *name)
{
    const char *text = name ? ZSTR_VAL(name) : NULL;
    const char *end = name ? text + ZSTR_LEN(name) : NULL;
    /* The name of a private or protected property follows its class, which ends in a NUL. */
    if (name && ZSTR_LEN(name) > 0 && text[0] == '\0') {
        text = (const char *)zend_memrchr(text, '\0', ZSTR_LEN(name)) + 1;
    }
    cow_phrase_add(out, "->");
    add_name(out, text, (size_t)(end - text));
}

void cow_spell_key(cow_phrase *out, const zval *key)
{
    char digits[MAX_LENGTH_OF_LONG + 1];
    cow_phrase_add(out, "[");
    if (!key) {
        cow_phrase_add(out, "...");
    } else if (Z_TYPE_P(key) == IS_STRING) {
        add_quoted(out, Z_STRVAL_P(key), Z_STRLEN_P(key));
    } else {
        cow_phrase_add(out, zend_print_long_to_buf(digits + sizeof digits - 1, Z_LVAL_P(key)));
    }
    cow_phrase_add(out, "]");
}

/* The value of a literal that stands in the source, or NULL. */
static const zval *shown(const cow_point *point, const cow_node *node)
{
    return cow_is(node, COW_IS_LITERAL) &&
                   cow_source_spells(point->body->file, cow_body_line(point->body, node->step),
                                     node->literal)
               ? node->literal
               : NULL;
}

const char *cow_call_name(const cow_point *point, const cow_node *call)
{
    const zend_string *name = call->number == COW_CALL_DYNAMIC ? NULL : cow_node_text(call->right);
    const zend_function *declared = name ? cow_callee(point, call) : NULL;
    if (declared) {
        return cow_unqualified(ZSTR_VAL(declared->common.function_name));
    }
    return name && shown(point, call->right) ? cow_unqualified(ZSTR_VAL(name)) : NULL;
}

static void add_place(cow_phrase *out, const cow_point *point, const cow_node *node, int depth);

/* In eval() code the name of a constant, or an alias of a class, may be data. */
static bool is_from_file(const cow_point *point)
{
    return !strstr(ZSTR_VAL(point->body->file), "eval()'d code");
}

static void add_class(cow_phrase *out, const cow_point *point, const cow_node *class)
{
    const zend_class_entry *declared =
        cow_node_text(class) ? cow_class_of(NULL, NULL, class) : NULL;
    if (declared || (cow_node_text(class) && is_from_file(point))) {
        cow_phrase_add(out,
                       cow_unqualified(ZSTR_VAL(declared ? declared->name : cow_node_text(class))));
    } else if (!cow_is(class, COW_IS_CLASS)) {
        cow_phrase_add(out, "{...}");
    } else if (class->number == ZEND_FETCH_CLASS_SELF) {
        cow_phrase_add(out, "self");
    } else {
        cow_phrase_add(out, class->number == ZEND_FETCH_CLASS_PARENT ? "parent" : "static");
    }
    cow_phrase_add(out, "::");
}

static bool is_declared(const cow_point *point, const cow_node *member, zend_string *name)
{
    const zend_class_entry *scope = point->body->scope;
    if (member->form == COW_IS_NAMED) {
        return zend_hash_exists(CG(auto_globals), name);
    }
    return member->form == COW_IS_CONSTANT ||
           (scope && zend_hash_exists(&scope->properties_info, name)) ||
           cow_slot_of(point->frame, member).property;
}

/* The name that is a node's right. */
static void add_member(cow_phrase *out, const cow_point *point, const cow_node *member)
{
    zend_string *name = cow_node_text(member->right);
    if (cow_is(member->right, COW_IS_VARIABLE)) {
        cow_spell_variable(out, member->right->name);
    } else if (name && (is_declared(point, member, name) || shown(point, member->right))) {
        add_name(out, ZSTR_VAL(name), ZSTR_LEN(name));
    } else {
        add_name(out, NULL, 0);
    }
}

static void add_key(cow_phrase *out, const cow_point *point, const cow_node *key, int depth)
{
    if (key && !cow_is_named(key)) {
        cow_spell_key(out, shown(point, key));
        return;
    }
    cow_phrase_add(out, "[");
    if (key) {
        add_place(out, point, key, depth);
    }
    cow_phrase_add(out, "]");
}

static void add_named(cow_phrase *out, const cow_point *point, const cow_node *node, int depth)
{
    zend_string *name = cow_node_text(node->right);
    if (node->number && !(name && is_declared(point, node, name))) {
        cow_phrase_add(out, "$GLOBALS");
        add_key(out, point, node->right, depth);
    } else {
        cow_phrase_add(out, "$");
        add_member(out, point, node);
    }
}

static void add_place(cow_phrase *out, const cow_point *point, const cow_node *node, int depth)
{
    switch (node && depth-- > 0 ? node->form : COW_IS_OTHER) {
        case COW_IS_VARIABLE:
            cow_spell_variable(out, node->name);
            break;
        case COW_IS_NAMED:
            add_named(out, point, node, depth);
            break;
        case COW_IS_STATIC:
            add_class(out, point, node->left);
            cow_phrase_add(out, "$");
            add_member(out, point, node);
            break;
        case COW_IS_PROPERTY:
            add_place(out, point, node->left, depth);
            cow_phrase_add(out, "->");
            add_member(out, point, node);
            break;
        case COW_IS_ELEMENT:
            add_place(out, point, node->left, depth);
            add_key(out, point, node->right, depth);
            break;
        case COW_IS_THIS:
            cow_phrase_add(out, "$this");
            break;
        case COW_IS_GLOBALS:
            cow_phrase_add(out, "$GLOBALS");
            break;
        case COW_IS_CONSTANT:
            if (node->left) {
                add_class(out, point, node->left);
                add_member(out, point, node);
            } else {
                cow_phrase_add(out, is_from_file(point)
                                        ? cow_unqualified(ZSTR_VAL(cow_node_text(node->right)))
                                        : "{...}");
            }
            break;
        default:
            cow_phrase_add(out, "(...)");
    }
}

void cow_spell(cow_phrase *out, const cow_point *point, const cow_node *node)
{
    add_place(out, point, node, MAX_DEPTH);
}

bool cow_is_named(const cow_node *node)
{
    const cow_node *root = cow_place_root(node);
    return cow_is_place(node) || cow_is(root, COW_IS_THIS) || cow_is(root, COW_IS_GLOBALS) ||
           cow_is(root, COW_IS_CONSTANT);
}

bool cow_spell_destination(cow_phrase *out, const zend_op_array *code, const zend_op *opline)
{
    cow_point point = {.body = cow_body_of(code), .step = (uint32_t)(opline - code->opcodes)};
    const cow_node *value = cow_point_node(&point);
    const cow_node *taker = cow_node_taker(value);
    while (cow_is_operation(taker, '.') || cow_is(taker, COW_IS_ARRAY) ||
           (cow_is(taker, COW_IS_ITEM) && cow_is(taker->user, COW_IS_ARRAY))) {
        value = taker;
        taker = cow_node_taker(value);
    }
    const cow_node *place = cow_node_destination(value);
    if (!cow_is_place(place)) {
        return false;
    }
    cow_spell(out, &point, place);
    return true;
}
