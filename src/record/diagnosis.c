#include "src/record/diagnosis.h"

static const bool needs_nothing[] = {
#define AS_NEEDED(name, needed) needed,
    COW_ADVICE(AS_NEEDED)};

cow_advice cow_diagnosis_advice(const cow_diagnosis *diagnosis)
{
    bool equal = needs_nothing[diagnosis->advice] && (diagnosis->seen & COW_SEEN_EQUAL_COPIES);
    return equal ? COW_ADVICE_EQUAL : diagnosis->advice;
}

bool cow_diagnosis_is_needed(const cow_diagnosis *diagnosis)
{
    return needs_nothing[cow_diagnosis_advice(diagnosis)];
}

void cow_diagnosis_set(cow_diagnosis *diagnosis, cow_role role, const cow_term *term)
{
    pefree(diagnosis->terms[role], true);
    diagnosis->terms[role] = term && term->size > 0 ? cow_term_keep(term) : NULL;
}

const char *cow_holder_kind_name(cow_holder_kind kind)
{
    static const char *const names[] = {
        [COW_HOLDER_VARIABLE] = "variable",   [COW_HOLDER_GLOBAL] = "global",
        [COW_HOLDER_STATIC] = "static",       [COW_HOLDER_PROPERTY] = "property",
        [COW_HOLDER_ELEMENT] = "element",     [COW_HOLDER_ARGUMENT] = "argument",
        [COW_HOLDER_CLOSURE] = "closure",     [COW_HOLDER_GENERATOR] = "generator",
        [COW_HOLDER_FIBER] = "fiber",         [COW_HOLDER_FOREACH] = "foreach",
        [COW_HOLDER_BACKTRACE] = "backtrace", [COW_HOLDER_LITERAL] = "literal",
        [COW_HOLDER_TEMPORARY] = "temporary", [COW_HOLDER_NATIVE] = "native",
        [COW_HOLDER_UNKNOWN] = "unknown",
    };
    return names[kind];
}

cow_holder *cow_holders_find(const cow_holders *holders, const cow_holder *like)
{
    for (uint32_t i = 0; i < holders->count; i++) {
        cow_holder *holder = &holders->items[i];
        if (holder->kind == like->kind && holder->function == like->function &&
            (holder->kind != COW_HOLDER_FOREACH || holder->line == like->line) &&
            cow_terms_are_equal(holder->name, like->name)) {
            return holder;
        }
    }
    return NULL;
}

void cow_holders_append(cow_holders *holders, const cow_holder *holder)
{
    holders->items = perealloc(holders->items, (holders->count + 1) * sizeof *holder, true);
    cow_holder *added = &holders->items[holders->count++];
    *added = *holder;
    added->name = cow_term_keep(holder->name);
}

void cow_holders_free(cow_holders *holders)
{
    for (uint32_t i = 0; i < holders->count; i++) {
        pefree(holders->items[i].name, true);
    }
    pefree(holders->items, true);
    *holders = (cow_holders){0};
}

size_t cow_diagnosis_size(const cow_diagnosis *diagnosis)
{
    size_t size = 0;
    for (int role = 0; role < COW_ROLE_COUNT; role++) {
        size += cow_term_cost(diagnosis->terms[role]);
    }
    for (uint32_t i = 0; i < diagnosis->holders.count; i++) {
        size += sizeof(cow_holder) + cow_term_cost(diagnosis->holders.items[i].name);
    }
    return size;
}

void cow_diagnosis_forget(cow_diagnosis *diagnosis)
{
    for (int role = 0; role < COW_ROLE_COUNT; role++) {
        cow_diagnosis_set(diagnosis, role, NULL);
    }
    diagnosis->advice = COW_ADVICE_NONE;
    diagnosis->proved = diagnosis->named = false;
    cow_holders_free(&diagnosis->holders);
}
