#include "src/source/spelling.h"

#include "src/source/body.h"
#include "src/source/place.h"

#define MAX_DEPTH 12

static void add_bytes(cow_phrase *out, const char *text, size_t length)
{
    size_t room = COW_PHRASE_SIZE - 1 - out->length;
    out->partial |= length > room;
    length = MIN(length, room);
    memcpy(out->text + out->length, text, length);
    out->length += length;
    out->text[out->length] = '\0';
}

void cow_phrase_add(cow_phrase *phrase, const char *text)
{
    add_bytes(phrase, text, strlen(text));
}

static void add_dots(cow_phrase *out, const char *text)
{
    cow_phrase_add(out, text);
    out->partial = true;
}

static bool is_control(unsigned char byte)
{
    return byte < ' ' || byte == 0x7f;
}

static void add_quoted(cow_phrase *out, const char *text, size_t length)
{
    length = MIN(length, COW_PHRASE_SIZE);
    bool plain = true;
    for (size_t i = 0; i < length; i++) {
        plain &= !is_control((unsigned char)text[i]);
    }
    const char *quote = plain ? "'" : "\"";
    cow_phrase_add(out, quote);
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        static const char hex[] = "0123456789abcdef";
        if (byte == '\n' || byte == '\t') {
            cow_phrase_add(out, byte == '\n' ? "\\n" : "\\t");
        } else if (is_control(byte)) {
            add_bytes(out, (char[]){'\\', 'x', hex[byte >> 4], hex[byte & 15]}, 4);
        } else {
            add_bytes(out, "\\", byte == '\\' || text[i] == *quote || (!plain && byte == '$'));
            add_bytes(out, text + i, 1);
        }
    }
    cow_phrase_add(out, quote);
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
        add_dots(out, "{...}");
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

static void add_literal(cow_phrase *out, const zval *value)
{
    char digits[MAX_LENGTH_OF_LONG + 1];
    switch (value ? Z_TYPE_P(value) : IS_UNDEF) {
        case IS_STRING:
            add_quoted(out, Z_STRVAL_P(value), Z_STRLEN_P(value));
            break;
        case IS_LONG:
            cow_phrase_add(out,
                           zend_print_long_to_buf(digits + sizeof digits - 1, Z_LVAL_P(value)));
            break;
        case IS_NULL:
            cow_phrase_add(out, "null");
            break;
        case IS_FALSE:
        case IS_TRUE:
            cow_phrase_add(out, Z_TYPE_P(value) == IS_TRUE ? "true" : "false");
            break;
        default:
            add_dots(out, "...");
    }
}

void cow_spell_key(cow_phrase *out, const zval *key)
{
    cow_phrase_add(out, "[");
    add_literal(out, key);
    cow_phrase_add(out, "]");
}

const char *cow_call_name(const cow_node *call)
{
    zend_string *name = call->number == COW_CALL_DYNAMIC ? NULL : cow_node_text(call->right);
    /* Of a function that it knows, the compiler keeps only the name in lower case. */
    const zend_function *known = name && call->number == COW_CALL_FUNCTION
                                     ? zend_hash_find_ptr(EG(function_table), name)
                                     : NULL;
    return name ? cow_unqualified(ZSTR_VAL(known ? known->common.function_name : name)) : NULL;
}

static void add_node(cow_phrase *out, const cow_node *node, int depth);

static void add_between(cow_phrase *out, const char *open, const cow_node *node, const char *close,
                        int depth)
{
    cow_phrase_add(out, open);
    add_node(out, node, depth);
    cow_phrase_add(out, close);
}

/* Whether `->`, `[` or an operator can follow it with no brackets. */
static bool is_primary(const cow_node *node)
{
    return (node->form >= COW_IS_VARIABLE && node->form <= COW_IS_CONSTANT) ||
           node->form == COW_IS_COUNT || node->form == COW_IS_ARRAY ||
           (node->form == COW_IS_CALL && node->number != COW_CALL_NEW);
}

static void add_primary(cow_phrase *out, const cow_node *node, int depth)
{
    bool bare = node && is_primary(node);
    add_between(out, bare ? "" : "(", node, bare ? "" : ")", depth);
}

static void add_member(cow_phrase *out, const cow_node *name, int depth)
{
    const zend_string *text = cow_node_text(name);
    if (text) {
        add_name(out, ZSTR_VAL(text), ZSTR_LEN(text));
    } else if (cow_is(name, COW_IS_VARIABLE)) {
        add_node(out, name, depth);
    } else {
        add_between(out, "{", name, "}", depth);
    }
}

static void add_class(cow_phrase *out, const cow_node *class)
{
    if (cow_node_text(class)) {
        cow_phrase_add(out, cow_unqualified(ZSTR_VAL(cow_node_text(class))));
    } else if (!cow_is(class, COW_IS_CLASS)) {
        add_dots(out, "{...}");
    } else if (class->number == ZEND_FETCH_CLASS_SELF) {
        cow_phrase_add(out, "self");
    } else {
        cow_phrase_add(out, class->number == ZEND_FETCH_CLASS_PARENT ? "parent" : "static");
    }
}

static void add_items(cow_phrase *out, const cow_node *list, int depth)
{
    bool array = list->form == COW_IS_ARRAY;
    cow_phrase_add(out, array ? "[" : "(");
    for (const cow_node *item = list->next; item && !out->partial; item = item->next) {
        cow_phrase_add(out, item == list->next ? "" : ", ");
        if (item->right && array) {
            add_between(out, "", item->right, " => ", depth);
        } else if (item->right) {
            add_member(out, item->right, depth);
            cow_phrase_add(out, ": ");
        }
        add_between(out, cow_is_spread(item) ? "..." : "", item->left, "", depth);
    }
    cow_phrase_add(out, array ? "]" : ")");
}

static void add_call(cow_phrase *out, const cow_node *call, int depth)
{
    if (!cow_call_name(call)) {
        add_dots(out, "(...)");
        return;
    }
    if (call->number == COW_CALL_METHOD) {
        add_primary(out, call->left, depth);
        cow_phrase_add(out, "->");
    } else if (call->number == COW_CALL_STATIC) {
        add_class(out, call->left);
        cow_phrase_add(out, "::");
    }
    cow_phrase_add(out, cow_call_name(call));
    add_items(out, call, depth);
}

static void add_named(cow_phrase *out, const cow_node *node, int depth)
{
    const zend_string *name = cow_node_text(node->right);
    if (node->number && !(name && zend_hash_exists(CG(auto_globals), (zend_string *)name))) {
        add_between(out, "$GLOBALS[", node->right, "]", depth);
    } else {
        cow_phrase_add(out, "$");
        add_member(out, node->right, depth);
    }
}

static void add_operation(cow_phrase *out, const cow_node *node, int depth)
{
    if (cow_is_operation(node->left, node->symbol)) {
        add_node(out, node->left, depth);
    } else {
        add_primary(out, node->left, depth);
    }
    add_bytes(out, (char[]){' ', node->symbol, ' '}, 3);
    add_primary(out, node->right, depth);
}

static void add_node(cow_phrase *out, const cow_node *node, int depth)
{
    switch (node && depth-- > 0 ? node->form : COW_IS_OTHER) {
        case COW_IS_VARIABLE:
            cow_spell_variable(out, node->name);
            break;
        case COW_IS_NAMED:
            add_named(out, node, depth);
            break;
        case COW_IS_STATIC:
            add_class(out, node->left);
            cow_phrase_add(out, "::$");
            add_member(out, node->right, depth);
            break;
        case COW_IS_PROPERTY:
            add_primary(out, node->left, depth);
            cow_phrase_add(out, "->");
            add_member(out, node->right, depth);
            break;
        case COW_IS_ELEMENT:
            add_primary(out, node->left, depth);
            if (node->right) {
                add_between(out, "[", node->right, "]", depth);
            } else {
                cow_phrase_add(out, "[]");
            }
            break;
        case COW_IS_LITERAL:
            add_literal(out, node->literal);
            break;
        case COW_IS_THIS:
            cow_phrase_add(out, "$this");
            break;
        case COW_IS_GLOBALS:
            cow_phrase_add(out, "$GLOBALS");
            break;
        case COW_IS_CONSTANT:
            if (node->left) {
                add_class(out, node->left);
                cow_phrase_add(out, "::");
                add_member(out, node->right, depth);
            } else {
                cow_phrase_add(out, cow_unqualified(ZSTR_VAL(cow_node_text(node->right))));
            }
            break;
        case COW_IS_OPERATION:
            add_operation(out, node, depth);
            break;
        case COW_IS_CAST:
            cow_phrase_add(out, "(");
            cow_phrase_add(out, zend_get_type_by_const((int)node->number));
            cow_phrase_add(out, ") ");
            add_primary(out, node->left, depth);
            break;
        case COW_IS_COUNT:
            add_between(out, "count(", node->left, ")", depth);
            break;
        case COW_IS_ARRAY:
            add_items(out, node, depth);
            break;
        case COW_IS_CALL:
            add_call(out, node, depth);
            break;
        default:
            add_dots(out, "...");
    }
}

void cow_spell(cow_phrase *out, const cow_node *node)
{
    add_node(out, node, MAX_DEPTH);
}

bool cow_is_named(const cow_node *node)
{
    const cow_node *root = cow_place_root(node);
    return cow_is_place(node) || cow_is(root, COW_IS_THIS) || cow_is(root, COW_IS_GLOBALS) ||
           cow_is(root, COW_IS_CONSTANT);
}

bool cow_spell_destination(cow_phrase *out, const zend_op_array *code, const zend_op *opline)
{
    const cow_node *value = cow_body_of(code)->steps[opline - code->opcodes].main;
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
    cow_spell(out, place);
    return true;
}
