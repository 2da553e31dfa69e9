#include "src/source/place.h"

/* An expression that is nested deeper is taken to be like no other. */
#define MAX_DEPTH 16

const cow_node *cow_place_root(const cow_node *place)
{
    while (cow_is(place, COW_IS_ELEMENT)) {
        place = place->left;
    }
    return place;
}

bool cow_is_place(const cow_node *node)
{
    const cow_node *root = cow_place_root(node);
    return root && root->form >= COW_IS_VARIABLE && root->form <= COW_IS_PROPERTY;
}

const cow_node *cow_place_variable(const cow_node *place)
{
    const cow_node *root = cow_place_root(place);
    return cow_is(root, COW_IS_VARIABLE) ? root : NULL;
}

const cow_node *cow_place_whole(const cow_node *place)
{
    while (cow_is(place->user, COW_IS_ELEMENT) && place->user->left == place) {
        place = place->user;
    }
    return place;
}

static bool are_alike(const cow_node *a, const cow_node *b, int depth)
{
    if (!a || !b) {
        return a == b;
    }
    if (a->form == b->form && (a->form == COW_IS_VARIABLE || a->form == COW_IS_FUNCTION)) {
        return zend_string_equals(a->name, b->name);
    }
    if (a->form != b->form || a->number != b->number || a->symbol != b->symbol || depth == 0) {
        return false;
    }
    switch (a->form) {
        case COW_IS_LITERAL:
            return Z_TYPE_P(a->literal) <= IS_STRING &&
                   zend_is_identical((zval *)a->literal, (zval *)b->literal);
        case COW_IS_ELEMENT:
            if (!a->right) {
                return false;
            }
            break;
        case COW_IS_CALL:
        case COW_IS_ITEM:
            if (!are_alike(a->next, b->next, depth - 1)) {
                return false;
            }
            break;
        case COW_IS_NAMED:
        case COW_IS_STATIC:
        case COW_IS_PROPERTY:
        case COW_IS_THIS:
        case COW_IS_CLASS:
        case COW_IS_CONSTANT:
        case COW_IS_OPERATION:
        case COW_IS_CAST:
        case COW_IS_COUNT:
            break;
        default:
            return false;
    }
    return are_alike(a->left, b->left, depth - 1) && are_alike(a->right, b->right, depth - 1);
}

bool cow_nodes_are_alike(const cow_node *a, const cow_node *b)
{
    return a && b && are_alike(a, b, MAX_DEPTH);
}

const cow_node *cow_place_prefix(const cow_node *place, const cow_node *prefix)
{
    for (; !cow_nodes_are_alike(place, prefix); place = place->left) {
        if (!cow_is(place, COW_IS_ELEMENT)) {
            return NULL;
        }
    }
    return place;
}

/* The compiler has made a key such as '1' an integer, and other literals are seldom keys. */
static bool names_differ(const cow_node *a, const cow_node *b)
{
    if (!cow_is(a, COW_IS_LITERAL) || !cow_is(b, COW_IS_LITERAL)) {
        return false;
    }
    uint8_t type = Z_TYPE_P(a->literal);
    return (type == IS_LONG || type == IS_STRING) && type == Z_TYPE_P(b->literal) &&
           !cow_nodes_are_alike(a, b);
}

static bool may_name(const cow_node *named, const cow_node *variable)
{
    zend_string *name = cow_node_text(named->right);
    return !name || zend_string_equals(name, variable->name);
}

static bool roots_may_be_one(const cow_node *a, const cow_node *b)
{
    if (a->form == COW_IS_VARIABLE) {
        return b->form == COW_IS_NAMED
                   ? may_name(b, a)
                   : b->form == COW_IS_VARIABLE && zend_string_equals(a->name, b->name);
    }
    if (a->form == COW_IS_NAMED && b->form == COW_IS_VARIABLE) {
        return may_name(a, b);
    }
    return a->form == b->form && cow_is_place(a) && !names_differ(a->right, b->right);
}

static uint32_t key_count(const cow_node *place)
{
    uint32_t count = 0;
    for (; place->form == COW_IS_ELEMENT; place = place->left) {
        count++;
    }
    return count;
}

bool cow_places_may_overlap(const cow_node *a, const cow_node *b)
{
    if (!roots_may_be_one(cow_place_root(a), cow_place_root(b))) {
        return false;
    }
    uint32_t a_keys = key_count(a);
    uint32_t b_keys = key_count(b);
    for (; a_keys > b_keys; a_keys--) {
        a = a->left;
    }
    for (; b_keys > a_keys; b_keys--) {
        b = b->left;
    }
    for (; a_keys > 0; a_keys--, a = a->left, b = b->left) {
        if (names_differ(a->right, b->right)) {
            return false;
        }
    }
    return true;
}

static bool is_pure(const cow_node *node, int depth)
{
    if (!node) {
        return true;
    }
    bool computes =
        node->form == COW_IS_OPERATION || node->form == COW_IS_CAST || node->form == COW_IS_COUNT;
    bool names = node->form >= COW_IS_VARIABLE && node->form <= COW_IS_CONSTANT;
    return (computes || names) && depth > 0 && is_pure(node->left, depth - 1) &&
           is_pure(node->right, depth - 1);
}

bool cow_node_is_pure(const cow_node *node)
{
    return is_pure(node, MAX_DEPTH);
}

static bool mentions(const cow_node *node, const cow_node *changed, int depth)
{
    if (!node || depth == 0) {
        return node != NULL;
    }
    if (node->access != COW_INDEXED && cow_is_place(node) &&
        cow_places_may_overlap(node, changed)) {
        return true;
    }
    bool has_items = node->form == COW_IS_CALL || node->form == COW_IS_ITEM;
    return mentions(node->left, changed, depth - 1) || mentions(node->right, changed, depth - 1) ||
           (has_items && mentions(node->next, changed, depth - 1));
}

bool cow_place_depends_on(const cow_node *place, const cow_node *changed)
{
    for (; place->form == COW_IS_ELEMENT; place = place->left) {
        if (mentions(place->right, changed, MAX_DEPTH)) {
            return true;
        }
    }
    return mentions(place->left, changed, MAX_DEPTH) || mentions(place->right, changed, MAX_DEPTH);
}
