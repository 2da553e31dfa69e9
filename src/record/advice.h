/* The variants of advice. A variant says what to do, so several causes can lead to one.
 * report/english/advice.def has a sentence for each. */

#ifndef COW_RECORD_ADVICE_H
#define COW_RECORD_ADVICE_H

/* Each variant, and whether it says that nothing should change. */
#define COW_ADVICE(X)                                                                              \
    X(NONE, false)                                                                                 \
    /* A shared value is written. */                                                               \
    X(ROUND_TRIP, false)                                                                           \
    X(SPENT_ARGUMENT, false)                                                                       \
    X(SCRATCH_ARGUMENT, false)                                                                     \
    X(KEPT_ARGUMENT, true)                                                                         \
    X(WRITE_BACK, false)                                                                           \
    X(LOOP_WRITE_BACK, false)                                                                      \
    X(THROUGH_GETTER, false)                                                                       \
    X(THROUGH_HOOKS, false)                                                                        \
    X(RELEASE, false)                                                                              \
    X(SNAPSHOT, false)                                                                             \
    X(SCRATCH_COPY, false)                                                                         \
    X(BOTH_VERSIONS, true)                                                                         \
    X(TEMPLATE, true)                                                                              \
    X(SIBLING_ROWS, true)                                                                          \
    X(LOOP_VALUE, true)                                                                            \
    X(CLONE, false)                                                                                \
    X(CLOSURE, false)                                                                              \
    X(OWN_CAPTURE, false)                                                                          \
    X(SUSPENDED, false)                                                                            \
    X(BACKTRACE, false)                                                                            \
    X(PENDING, false)                                                                              \
    X(WRITE_AFTER_LOOP, false)                                                                     \
    X(LOOP_BY_REFERENCE, false)                                                                    \
    X(LOOP_BY_VALUE, false)                                                                        \
    X(ELEMENT_BY_VALUE, false)                                                                     \
    X(END_BY_KEY, false)                                                                           \
    X(WALK, false)                                                                                 \
    X(SORT_ONCE, false)                                                                            \
    X(REDUCE, false)                                                                               \
    X(DRAINED, false)                                                                              \
    X(UNKNOWN_HOLDER, false)                                                                       \
    X(LITERAL, true)                                                                               \
    X(CHARACTER, true)                                                                             \
    X(SELF_INSERT, true)                                                                           \
    /* A new value is made from an old one. */                                                     \
    X(APPEND, false)                                                                               \
    X(ASSIGN_KEYS, false)                                                                          \
    X(TYPED_UNION, false)                                                                          \
    X(EXTEND_RESULT, false)                                                                        \
    X(PREPEND, false)                                                                              \
    X(INSERT, false)                                                                               \
    X(GROWING, false)                                                                              \
    X(OFFSET, false)                                                                               \
    X(REST, false)                                                                                 \
    X(POP, false)                                                                                  \
    X(HEAD_INDEX, false)                                                                           \
    X(UNSHIFT, false)                                                                              \
    X(SPLICE, false)                                                                               \
    X(USE_ARRAY, false)                                                                            \
    X(USE_PROPERTY, false)                                                                         \
    X(PROPERTY_NAMES, false)                                                                       \
    X(ITERATOR, false)                                                                             \
    X(GLOBALS, false)                                                                              \
    X(SWAP, false)                                                                                 \
    X(ONE_REPLACEMENT, false)                                                                      \
    X(SET, false)                                                                                  \
    X(UNSET, false)                                                                                \
    X(AFTER_LOOP, false)                                                                           \
    X(PIECEWISE, false)                                                                            \
    X(KEEP_RESULT, false)                                                                          \
    X(APPEND_PART, false)                                                                          \
    X(FIRST_KEY, false)                                                                            \
    X(EQUAL, false)                                                                                \
    X(NEW_VALUE, true)                                                                             \
    X(ONE_CHANGE, true)                                                                            \
    X(STRING_INCREMENT, true)                                                                      \
    X(TYPED_INCREMENT, true)                                                                       \
    X(CLOSURE_TABLE, true)                                                                         \
    X(ENGINE_TABLE, true)

typedef enum {
#define COW_AS_ADVICE(name, needed) COW_ADVICE_##name,
    COW_ADVICE(COW_AS_ADVICE)
#undef COW_AS_ADVICE
} cow_advice;

/* What a variant's arguments stand for. */
typedef enum {
    COW_ROLE_VARIABLE, /* the copied value */
    COW_ROLE_HOLDER,
    COW_ROLE_ORIGIN,    /* where the value came from, or where the remedy changes it */
    COW_ROLE_FUNCTIONS, /* that have to change */
    COW_ROLE_CALLER,
    COW_ROLE_CODE, /* PHP to write */
    COW_ROLE_COUNT
} cow_role;

#endif
