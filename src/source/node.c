#include "src/source/node.h"

bool cow_is_integer(const cow_node *node, zend_long value)
{
    return cow_is(node, COW_IS_LITERAL) && Z_TYPE_P(node->literal) == IS_LONG &&
           Z_LVAL_P(node->literal) == value;
}

const cow_node *cow_node_taker(const cow_node *node)
{
    const cow_node *user = node ? node->user : NULL;
    while (cow_is(user, COW_IS_CHOICE)) {
        user = user->user;
    }
    return user;
}

const cow_node *cow_node_destination(const cow_node *node)
{
    const cow_node *taker = cow_node_taker(node);
    return cow_is(taker, COW_IS_ASSIGNMENT) && taker->left != node && !taker->by_reference
               ? taker->left
               : NULL;
}

const cow_node *cow_node_call(const cow_node *node)
{
    const cow_node *item = cow_node_taker(node);
    return cow_is(item, COW_IS_ITEM) && cow_is(item->user, COW_IS_CALL) ? item->user : NULL;
}

const cow_node *cow_node_statement(const cow_node *node)
{
    while (node->user && !cow_is(node, COW_IS_LOOP)) {
        node = node->user;
    }
    return node;
}

/* Operands are worked out in order, so the earliest step is on the way through each node's earliest
 * operand. A delayed fetch can hide an earlier key, which is why both sides are compared. */
static uint32_t first_step(const cow_node *node, int depth)
{
    uint32_t first = UINT32_MAX;
    for (; node; node = node->left) {
        first = MIN(first, node->step);
        if (node->form == COW_IS_LOOP_KEY || node->form == COW_IS_LOOP_VALUE) {
            break;
        }
        if (depth > 0) {
            bool has_items = node->form == COW_IS_CALL || node->form == COW_IS_ARRAY;
            uint32_t right = first_step(node->right, depth - 1);
            uint32_t items = first_step(has_items ? node->next : NULL, depth - 1);
            first = MIN(first, MIN(right, items));
        }
    }
    return first;
}

uint32_t cow_node_first_step(const cow_node *node)
{
    return first_step(node, 16);
}

const cow_node *cow_node_item(const cow_node *list, uint32_t position)
{
    COW_EACH_ITEM(list, item)
    {
        if (item->number == position) {
            return item->left;
        }
    }
    return NULL;
}

bool cow_node_calls(const cow_node *node, const char *names)
{
    if (!cow_is(node, COW_IS_CALL) || node->number > COW_CALL_NAMESPACED ||
        !cow_node_text(node->right)) {
        return false;
    }
    return cow_is_listed(names, cow_unqualified(ZSTR_VAL(cow_node_text(node->right))));
}

bool cow_node_uses_variables_by_name(const cow_node *node)
{
    return node->form == COW_IS_OPAQUE || (node->form == COW_IS_NAMED && !node->number) ||
           (node->form == COW_IS_CALL &&
            cow_node_calls(node, " compact extract get_defined_vars func_get_args func_get_arg "));
}

bool cow_is_listed(const char *words, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = words; at && at[1]; at = strchr(at + 1, ' ')) {
        if ((at[1] | 0x20) == (word[0] | 0x20) && strncasecmp(at + 1, word, length) == 0 &&
            at[length + 1] == ' ') {
            return true;
        }
    }
    return false;
}

const char *cow_unqualified(const char *name)
{
    const char *separator = strrchr(name, '\\');
    return separator ? separator + 1 : name;
}
