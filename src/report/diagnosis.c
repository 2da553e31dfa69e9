#include "src/report/diagnosis.h"

#include "src/report/english.h"
#include "src/report/term.h"

static const cow_sentence sentences[] = {
#define AS_SENTENCE(name, needed) COW_SAY_ADVICE_##name,
    COW_ADVICE(AS_SENTENCE)};

static void write_term(cow_writer *out, const char *key, const cow_term *term)
{
    smart_str text = {0};
    cow_say_term(&text, term);
    cow_write_text(out, key, text.s ? ZSTR_VAL(text.s) : NULL);
    smart_str_free(&text);
}

void cow_write_holders(cow_writer *out, const cow_holders *holders)
{
    cow_write_list(out, "holders");
    for (uint32_t i = 0; i < holders->count; i++) {
        const cow_holder *holder = &holders->items[i];
        cow_write_map(out, NULL);
        cow_write_text(out, "kind", cow_holder_kind_name(holder->kind));
        write_term(out, "name", holder->name);
        cow_write_file(out, holder->file, holder->line);
        cow_write_text(out, "function", holder->function);
        cow_write_count(out, "count", holder->count);
        cow_write_bool(out, "earlier", holder->earlier);
        cow_write_end(out);
    }
    cow_write_end(out);
}

void cow_write_variable(cow_writer *out, const cow_site *site)
{
    const cow_diagnosis *diagnosis = &site->diagnosis;
    write_term(out, "variable", diagnosis->named ? diagnosis->terms[COW_ROLE_VARIABLE] : NULL);
}

/* What makes the copy, as the subject of a sentence. */
static cow_sentence operation_of(const cow_site *site)
{
    static const struct {
        const char *via;
        cow_sentence name;
    } operators[] = {
        {"ADD_ARRAY_UNPACK", COW_SAY_OPERATION_SPREAD},
        {"CAST", COW_SAY_OPERATION_CAST},
        {"ADD", COW_SAY_OPERATION_UNION},
    };
    for (size_t i = 0; i < sizeof operators / sizeof *operators; i++) {
        if (strcmp(site->via, operators[i].via) == 0) {
            return operators[i].name;
        }
    }
    if (site->kind == COW_OPERATOR) {
        return site->type == COW_STRING ? COW_SAY_OPERATION_JOIN : COW_SAY_OPERATION_UNION;
    }
    return COW_SAY_OPERATION_CALL;
}

static void say_advice(smart_str *out, const cow_site *site)
{
    const cow_diagnosis *diagnosis = &site->diagnosis;
    smart_str operation = {0};
    smart_str terms[COW_ROLE_COUNT] = {0};
    cow_say(&operation, operation_of(site), COW_TEXT("via", site->via));
    for (int role = 0; role < COW_ROLE_COUNT; role++) {
        cow_say_term(&terms[role], diagnosis->terms[role]);
    }
    cow_say(out, sentences[cow_diagnosis_advice(diagnosis)],
            COW_STRING("variable", terms[COW_ROLE_VARIABLE].s),
            COW_STRING("holder", terms[COW_ROLE_HOLDER].s),
            COW_STRING("origin", terms[COW_ROLE_ORIGIN].s),
            COW_STRING("functions", terms[COW_ROLE_FUNCTIONS].s),
            COW_STRING("caller", terms[COW_ROLE_CALLER].s),
            COW_STRING("code", terms[COW_ROLE_CODE].s), COW_STRING("operation", operation.s),
            COW_TEXT("type", cow_type_name(site->type)), COW_DIGITS("line", diagnosis->line),
            COW_FLAG("string", site->type == COW_STRING), COW_FLAG("proved", diagnosis->proved),
            COW_FLAG("detail", diagnosis->detail), COW_FLAG("crowded", diagnosis->crowded));
    for (int role = 0; role < COW_ROLE_COUNT; role++) {
        smart_str_free(&terms[role]);
    }
    smart_str_free(&operation);
    smart_str_0(out);
    /* A sentence may begin with a term, which is PHP or a noun with its article. */
    char *text = out->s ? ZSTR_VAL(out->s) : NULL;
    if (text &&
        (!strncmp(text, "the ", 4) || !strncmp(text, "an ", 3) || !strncmp(text, "a ", 2))) {
        text[0] = (char)(text[0] - 'a' + 'A');
    }
}

void cow_write_diagnosis(cow_writer *out, const cow_site *site)
{
    const cow_diagnosis *diagnosis = &site->diagnosis;
    smart_str advice = {0};
    say_advice(&advice, site);
    cow_write_holders(out, &diagnosis->holders);
    cow_write_text(out, "cause", diagnosis->cause);
    cow_write_text(out, "advice", advice.s ? ZSTR_VAL(advice.s) : "");
    cow_write_bool(out, "needed", cow_diagnosis_is_needed(diagnosis));
    cow_write_bool(out, "proved",
                   diagnosis->proved && cow_diagnosis_advice(diagnosis) != COW_ADVICE_EQUAL);
    smart_str_free(&advice);
}
