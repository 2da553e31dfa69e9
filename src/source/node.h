/* The expressions and statements of a function, as trees of typed nodes. */

#ifndef COW_SOURCE_NODE_H
#define COW_SOURCE_NODE_H

#include "php.h"

/* What a node is, and what its `left`, `right` and `number` then are. */
typedef enum {
    COW_IS_OTHER, /* left and right are its operands, which it may keep */

    /* Places. */
    COW_IS_VARIABLE, /* number: which compiled variable */
    COW_IS_NAMED,    /* $$right; number: whether it is $GLOBALS[right] or a superglobal instead */
    COW_IS_STATIC,   /* left::$right */
    COW_IS_PROPERTY, /* left->right */
    COW_IS_ELEMENT,  /* left[right]; no right for [] */

    /* Values. */
    COW_IS_LITERAL,
    COW_IS_THIS,
    COW_IS_GLOBALS,
    COW_IS_CLASS,     /* number: ZEND_FETCH_CLASS_SELF, _PARENT or _STATIC */
    COW_IS_FUNCTION,  /* the `name` of a built-in that is called with no frame */
    COW_IS_CONSTANT,  /* right, or left::right */
    COW_IS_OPERATION, /* left `symbol` right; number: whether it ends an interpolation */
    COW_IS_CHOICE,    /* left or right; symbol: '?' for `??` */
    COW_IS_CAST,      /* left; number: to which type */
    COW_IS_CLONE,     /* left */
    COW_IS_ARRAY,     /* its items begin at `next` */
    COW_IS_CALL,      /* left: object or class; right: name; number: cow_call_kind; items too */
    COW_IS_ITEM,      /* left: value; right: key or name; number: position from 1; `next` */
    COW_IS_COUNT,     /* count(left), where the compiler has made that an opcode */
    COW_IS_TEST,      /* looks at left and right, and keeps neither; symbol: '?' for isset() */
    COW_IS_PARAMETER, /* number: position from 1 */
    COW_IS_CAPTURED,  /* what a closure captured, or the value of a static variable */
    COW_IS_LOOP,      /* a foreach over left */
    COW_IS_LOOP_KEY,  /* left: the loop; number: the step that decides whether it goes on */
    COW_IS_LOOP_VALUE,

    /* Statements. */
    COW_IS_ASSIGNMENT, /* left = right */
    COW_IS_UPDATE,     /* left `symbol`= right; no right for ++ and -- */
    COW_IS_UNSET,      /* left */
    COW_IS_CAPTURE,    /* a closure takes the variable left */
    COW_IS_RETURN,     /* left */
    COW_IS_YIELD,      /* left */
    COW_IS_OPAQUE,     /* may use any variable, as include does */
} cow_form;

typedef enum {
    COW_CALL_FUNCTION,
    COW_CALL_NAMESPACED, /* of a function that falls back on the global one */
    COW_CALL_METHOD,
    COW_CALL_STATIC,
    COW_CALL_NEW,
    COW_CALL_DYNAMIC,
} cow_call_kind;

/* What is done to a place. */
typedef enum {
    COW_READ,
    COW_INDEXED,  /* nothing of its own: it is the left of an element */
    COW_REPLACED, /* assigned or unset */
    COW_UPDATED,
    COW_BOUND,   /* a reference to it is taken */
    COW_OFFERED, /* passed to a function of which the compiler did not know how it takes it */
} cow_treatment;

typedef struct cow_node {
    uint8_t form;   /* cow_form */
    uint8_t access; /* cow_treatment */
    char symbol; /* for an operator, one of + - * % . or else 0; '*' for an item that is spread */
    bool by_reference;
    uint32_t number;
    uint32_t step; /* at which it is worked out, or a call is made; see body.h */
    const struct cow_node *left;
    const struct cow_node *right;
    const struct cow_node *user; /* the first that takes its value, or NULL */
    union {
        const struct cow_node *next;
        const zval *literal;
        zend_string *name; /* of a variable */
    };
} cow_node;

#define COW_EACH_ITEM(list, item) for (const cow_node *item = (list)->next; item; item = item->next)

static inline bool cow_is(const cow_node *node, cow_form form)
{
    return node && node->form == form;
}

static inline bool cow_is_operation(const cow_node *node, char symbol)
{
    return cow_is(node, COW_IS_OPERATION) && node->symbol == symbol;
}

static inline bool cow_is_spread(const cow_node *item)
{
    return item->symbol == '*';
}

/* The text of a string literal or of a function's name, or NULL. */
static inline zend_string *cow_node_text(const cow_node *node)
{
    if (cow_is(node, COW_IS_FUNCTION)) {
        return node->name;
    }
    return cow_is(node, COW_IS_LITERAL) && Z_TYPE_P(node->literal) == IS_STRING
               ? Z_STR_P(node->literal)
               : NULL;
}

bool cow_is_integer(const cow_node *node, zend_long value);

/* The node that takes this one's value, passing over choices; or NULL. */
const cow_node *cow_node_taker(const cow_node *node);

/* The place that this node's value is assigned to, or NULL. */
const cow_node *cow_node_destination(const cow_node *node);

/* The call that this node is an argument of, or NULL. */
const cow_node *cow_node_call(const cow_node *node);

/* The whole statement that a node is part of. */
const cow_node *cow_node_statement(const cow_node *node);

/* The first step of working a node out. */
uint32_t cow_node_first_step(const cow_node *node);

/* The value of a call's or an array's item at a position from 1, or NULL. */
const cow_node *cow_node_item(const cow_node *list, uint32_t position);

/* Whether this calls a function that is one of `names`, which are each between spaces. */
bool cow_node_calls(const cow_node *node, const char *names);

/* Whether it may use any variable, as include, compact() and `$$name` do. */
bool cow_node_uses_variables_by_name(const cow_node *node);

/* Whether `word` is one of `words`, which are each between spaces, in any letter case. */
bool cow_is_listed(const char *words, const char *word);

/* A name without its namespace. */
const char *cow_unqualified(const char *name);

#endif
