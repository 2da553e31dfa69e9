#include "src/record/diagnosis.h"

static bool changes_nothing(const cow_remedy *remedy)
{
    return remedy->kind != COW_REMEDY_NONE && !cow_remedy_row_of(remedy)->id;
}

cow_remedy cow_diagnosis_remedy(const cow_diagnosis *diagnosis, bool unseen_keys)
{
    cow_remedy remedy = diagnosis->remedy;
    if (diagnosis->equal && changes_nothing(&remedy)) {
        cow_remedy_choose(&remedy, COW_REMEDY_EQUAL);
    } else if (unseen_keys && remedy.kind == COW_REMEDY_APPEND) {
        remedy.open |= COW_IF(INTEGER_KEYS);
    }
    return remedy;
}

bool cow_diagnosis_is_needed(const cow_diagnosis *diagnosis)
{
    return !diagnosis->equal && changes_nothing(&diagnosis->remedy);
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

static cow_key add_named(cow_key key, const cow_term *name, const char *function, const char *file,
                         uint32_t line)
{
    key = cow_key_add(cow_key_add(key, (uintptr_t)function), cow_key_place(file, line));
    return name ? cow_key_add_bytes(key, name->bytes, name->size) : key;
}

void cow_diagnosis_seal(cow_diagnosis *diagnosis)
{
    cow_key key = cow_key_add(0, diagnosis->remedy.operand_count + 1U);
    for (uint8_t i = 0; i < diagnosis->remedy.operand_count; i++) {
        const cow_remedy_operand *each = &diagnosis->remedy.operands[i];
        key = add_named(cow_key_add(key, each->role), each->name, each->function, each->file,
                        each->line);
    }
    for (uint32_t i = 0; i < diagnosis->holders.count; i++) {
        const cow_holder *each = &diagnosis->holders.items[i];
        key = cow_key_add(key, (uint64_t)each->count << 32 | each->kind << 1 | each->earlier);
        key = add_named(key, each->name, each->function, each->file, each->line);
    }
    diagnosis->names = key;
}

cow_key cow_diagnosis_digest(const cow_diagnosis *diagnosis)
{
    uint32_t marks = diagnosis->remedy.kind << 2 | diagnosis->named << 1 | diagnosis->equal;
    return cow_key_add(cow_key_add(diagnosis->names, cow_key_place(diagnosis->cause, marks)),
                       diagnosis->remedy.open);
}

static void *pack(char **room, const void *items, size_t size)
{
    void *packed = size > 0 ? memcpy(*room, items, size) : NULL;
    *room += ZEND_MM_ALIGNED_SIZE(size);
    return packed;
}

static cow_term *pack_term(char **room, const cow_term *term)
{
    return pack(room, term, term ? offsetof(cow_term, bytes) + term->size : 0);
}

cow_diagnosis cow_diagnosis_pack(const cow_diagnosis *diagnosis, char *room)
{
    cow_diagnosis copy = *diagnosis;
    cow_holders *holders = &copy.holders;
    cow_remedy *remedy = &copy.remedy;
    copy.borrowed = true;
    holders->items = pack(&room, holders->items, holders->count * sizeof *holders->items);
    remedy->operands =
        pack(&room, remedy->operands, remedy->operand_count * sizeof *remedy->operands);
    for (uint32_t i = 0; i < holders->count; i++) {
        holders->items[i].name = pack_term(&room, holders->items[i].name);
        holders->items[i].seen = (cow_whereabouts){0};
    }
    for (uint8_t i = 0; i < remedy->operand_count; i++) {
        remedy->operands[i].name = pack_term(&room, remedy->operands[i].name);
    }
    return copy;
}

void cow_diagnosis_own(cow_diagnosis *diagnosis)
{
    if (!diagnosis->borrowed) {
        return;
    }
    cow_holders holders = diagnosis->holders;
    cow_remedy remedy = diagnosis->remedy;
    diagnosis->borrowed = false;
    diagnosis->holders = (cow_holders){0};
    diagnosis->remedy = (cow_remedy){.open = remedy.open, .kind = remedy.kind};
    for (uint32_t i = 0; i < holders.count; i++) {
        cow_holders_append(&diagnosis->holders, &holders.items[i]);
    }
    for (uint8_t i = 0; i < remedy.operand_count; i++) {
        cow_remedy_set(&diagnosis->remedy, remedy.operands[i]);
    }
}

size_t cow_diagnosis_size(const cow_diagnosis *diagnosis)
{
    if (diagnosis->borrowed) {
        return 0;
    }
    size_t size = cow_remedy_size(&diagnosis->remedy);
    for (uint32_t i = 0; i < diagnosis->holders.count; i++) {
        size += sizeof(cow_holder) + cow_term_cost(diagnosis->holders.items[i].name);
    }
    return size;
}

void cow_diagnosis_forget(cow_diagnosis *diagnosis)
{
    if (!diagnosis->borrowed) {
        cow_remedy_free(&diagnosis->remedy);
        cow_holders_free(&diagnosis->holders);
    }
    diagnosis->remedy = (cow_remedy){0};
    diagnosis->holders = (cow_holders){0};
    diagnosis->names = 0;
    diagnosis->checks.passing = 0;
    diagnosis->named = diagnosis->borrowed = false;
}
