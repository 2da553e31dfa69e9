#include "src/report/findings.h"

#include "src/report/english.h"
#include "src/report/term.h"

static const struct {
    const char *name;
    cow_sentence cause;
} kinds[] = {
    [COW_FINDING_GARBAGE] = {"garbage", COW_SAY_GARBAGE_CAUSE},
    [COW_FINDING_EQUAL] = {"equal", COW_SAY_EQUAL_CAUSE},
    [COW_FINDING_COPIES] = {"copies", COW_SAY_ALIKE_CAUSE},
    [COW_FINDING_REFERENCES] = {"references", COW_SAY_REFERENCES_CAUSE},
    [COW_FINDING_SLACK] = {"slack", COW_SAY_SLACK_CAUSE},
    [COW_FINDING_PROPERTY_TABLES] = {"property-tables", COW_SAY_TABLES_CAUSE},
};

static const struct {
    cow_sentence holder;
    cow_sentence remedy;
} hop_kinds[] = {
    [COW_HOP_PROPERTY] = {COW_SAY_HOP_PROPERTY, COW_SAY_CUT_PROPERTY},
    [COW_HOP_BACKTRACE] = {COW_SAY_HOP_PROPERTY, COW_SAY_CUT_BACKTRACE},
    [COW_HOP_BOUND] = {COW_SAY_HOP_BOUND, COW_SAY_CUT_BOUND},
    [COW_HOP_CAPTURE] = {COW_SAY_HOP_CAPTURE, COW_SAY_CUT_CAPTURE},
    [COW_HOP_SUSPENDED] = {COW_SAY_HOP_SUSPENDED, COW_SAY_CUT_SUSPENDED},
    [COW_HOP_INSIDE] = {COW_SAY_HOP_INSIDE, COW_SAY_CUT_INSIDE},
    [COW_HOP_ELEMENT] = {COW_SAY_HOP_ELEMENT, COW_SAY_CUT_ELEMENT},
};

void cow_say_retainer(smart_str *out, const cow_retainer *retainer)
{
    static const cow_sentence names[] = {
        [COW_RETAINS_CODE] = COW_SAY_RETAINS_CODE,
        [COW_RETAINS_STACK] = COW_SAY_RETAINS_STACK,
        [COW_RETAINS_TABLES] = COW_SAY_RETAINS_TABLES,
        [COW_RETAINS_REST] = COW_SAY_RETAINS_REST,
    };
    if (retainer->role == COW_RETAINS_VALUES) {
        cow_say_term(out, retainer->name);
    } else {
        cow_say_with(out, names[retainer->role], &(cow_argument){0});
    }
}

static void say_hop(smart_str *out, cow_sentence sentence, const cow_hop *hop)
{
    cow_say(out, sentence, COW_TEXT("class", hop->from), COW_TEXT("path", hop->path));
}

void cow_say_cycle(smart_str *out, const cow_hops *cycle)
{
    uint32_t told = cycle->count - (cycle->omitted > 0);
    for (uint32_t i = 0; i < told; i++) {
        smart_str holder = {0};
        say_hop(&holder, hop_kinds[cycle->hops[i].kind].holder, &cycle->hops[i]);
        cow_say(out, COW_SAY_HOP, COW_FLAG("later", i > 0), COW_STRING("holder", holder.s),
                COW_FLAG("last", i + 1 == cycle->count),
                COW_TEXT("next", cycle->hops[(i + 1) % cycle->count].from));
        smart_str_free(&holder);
    }
    if (cycle->omitted > 0) {
        cow_say(out, COW_SAY_HOPS_OMITTED, COW_COUNT("count", cycle->omitted + 1));
    }
}

void cow_say_cycle_remedy(smart_str *out, const cow_hops *cycle)
{
    say_hop(out, hop_kinds[cycle->cut.kind].remedy, &cycle->cut);
}

/* An opcode's name is in capitals, and a built-in's is not. */
static const char *builtin_of(const cow_origin *origin)
{
    return origin && strpbrk(origin->via, "abcdefghijklmnopqrstuvwxyz") ? origin->via : NULL;
}

static bool is_via(const cow_origin *origin, const char *start)
{
    return origin && strncmp(origin->via, start, strlen(start)) == 0;
}

static cow_sentence remedy_of(const cow_finding *finding)
{
    switch (finding->kind) {
        case COW_FINDING_GARBAGE:
            return COW_SAY_GARBAGE_ADVICE;
        case COW_FINDING_EQUAL:
            if (finding->twin != COW_NO_RETAINER) {
                return COW_SAY_EQUAL_PAIRS_ADVICE;
            }
            if (finding->contents <= 1) {
                return COW_SAY_EQUAL_ONE_ADVICE;
            }
            return finding->type == IS_STRING ? COW_SAY_EQUAL_STRINGS_ADVICE
                                              : COW_SAY_EQUAL_ARRAYS_ADVICE;
        case COW_FINDING_COPIES:
            return COW_SAY_ALIKE_ADVICE;
        case COW_FINDING_REFERENCES:
            return COW_SAY_REFERENCES_ADVICE;
        case COW_FINDING_SLACK:
            return COW_SAY_SLACK_ADVICE;
        default:
            return COW_SAY_TABLES_ADVICE;
    }
}

static void write_sentence(cow_writer *out, const char *key, cow_sentence sentence,
                           const cow_argument *arguments)
{
    smart_str text = {0};
    zval value;
    cow_say_with(&text, sentence, arguments);
    smart_str_0(&text);
    ZVAL_STR(&value, text.s);
    out->value(out, key, &value);
}

static void write_words(cow_writer *out, const cow_picture *picture, const cow_finding *finding)
{
    const char *class_name = NULL;
    smart_str kept = {0};
    smart_str twin = {0};
    smart_str cycle = {0};
    smart_str remedy = {0};
    if (finding->retainer != COW_NO_RETAINER) {
        const cow_retainer *retainer = &picture->retainers[finding->retainer];
        class_name = finding->scattered ? NULL : retainer->class_name;
        cow_say_retainer(&kept, retainer);
        cow_say(&kept, COW_SAY_AND_ELSEWHERE, COW_FLAG("scattered", finding->scattered));
    }
    if (finding->twin != COW_NO_RETAINER) {
        cow_say_retainer(&twin, &picture->retainers[finding->twin]);
    }
    if (finding->cycle && finding->cycle->count > 0) {
        cow_say_cycle(&cycle, finding->cycle);
        cow_say_cycle_remedy(&remedy, finding->cycle);
    }
    const cow_origin *origin = finding->origin;
    const cow_argument arguments[] = {
        COW_COUNT("count", finding->count),
        COW_COUNT("contents", finding->contents > 1 ? finding->contents : 0),
        COW_SHARE("share", finding->whole ? (double)finding->part / (double)finding->whole : 0),
        COW_COUNT("used", finding->part),
        COW_COUNT("room", finding->whole),
        COW_TEXT("type", zend_get_type_by_const(finding->type)),
        COW_STRING("kept", kept.s),
        COW_STRING("twin", twin.s),
        COW_TEXT("class", class_name),
        COW_TEXT("builtin", builtin_of(origin)),
        COW_FLAG("loop", is_via(origin, "FE_")),
        COW_FLAG("unserialized", is_via(origin, "unserialize")),
        COW_FLAG("lists", finding->lists),
        COW_STRING("cycle", cycle.s),
        COW_STRING("remedy", remedy.s),
        {0},
    };
    write_sentence(out, "cause", kinds[finding->kind].cause, arguments);
    write_sentence(out, "advice", remedy_of(finding), arguments);
    smart_str_free(&kept);
    smart_str_free(&twin);
    smart_str_free(&cycle);
    smart_str_free(&remedy);
}

void cow_write_findings(cow_writer *out, const cow_picture *picture)
{
    cow_write_list(out, "findings");
    for (uint32_t i = 0; i < picture->finding_count; i++) {
        const cow_finding *finding = &picture->findings[i];
        const cow_origin *origin = finding->origin;
        cow_write_map(out, NULL);
        cow_write_text(out, "kind", kinds[finding->kind].name);
        cow_write_text(out, "type",
                       finding->type == IS_REFERENCE ? "reference"
                                                     : zend_get_type_by_const(finding->type));
        cow_write_count(out, "bytes", finding->bytes);
        cow_write_count(out, "count", finding->count);
        cow_write_file(out, origin ? origin->function->file : NULL, origin ? origin->line : 0);
        cow_write_text(out, "function", origin ? origin->function->name : NULL);
        cow_write_count_if(out, "retainer", finding->retainer != COW_NO_RETAINER,
                           finding->retainer);
        write_words(out, picture, finding);
        cow_write_end(out);
    }
    cow_write_end(out);
}
