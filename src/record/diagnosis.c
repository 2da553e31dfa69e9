#include "src/record/diagnosis.h"

#define MALLOC_OVERHEAD 24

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
            strcmp(holder->name, like->name) == 0) {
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
    added->name = pestrdup(holder->name, true);
}

void cow_holders_free(cow_holders *holders)
{
    for (uint32_t i = 0; i < holders->count; i++) {
        pefree(holders->items[i].name, true);
    }
    pefree(holders->items, true);
    *holders = (cow_holders){0};
}

static size_t text_size(const char *text)
{
    return text ? strlen(text) + MALLOC_OVERHEAD : 0;
}

size_t cow_diagnosis_size(const cow_diagnosis *diagnosis)
{
    size_t size = text_size(diagnosis->variable) + text_size(diagnosis->advice);
    for (uint32_t i = 0; i < diagnosis->holders.count; i++) {
        size += sizeof(cow_holder) + text_size(diagnosis->holders.items[i].name);
    }
    return size;
}

void cow_diagnosis_forget(cow_diagnosis *diagnosis)
{
    pefree(diagnosis->variable, true);
    pefree(diagnosis->advice, true);
    diagnosis->variable = diagnosis->advice = NULL;
    cow_holders_free(&diagnosis->holders);
}
