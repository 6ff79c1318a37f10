#include "options/words.h"

#include "options/option_files.h"
#include "output/typesetter.h"

/* A machine with no font for its locale's script still prints, in English. */
static const Language *language_of_locale(void)
{
    const Language *language = language_built_in(language_index_of_locale());
    if (!*language_words(language, "", "fonts", ""))
        return language;
    g_autoptr(Typesetter) typesetter = typesetter_create();
    const char *sample = language_words(language, "words", option_name(OPTION_START_LABEL), "");
    return text_check(typesetter_measurer(typesetter), sample, "sans-serif", &(Error){0}) ? language
                                                                                          : NULL;
}

static bool load(Options *options, const Reporter *reporter, Error *error)
{
    const Value *chosen = options_get(options, OPTION_LANGUAGE);
    const bool is_chosen = options_has(options, OPTION_LANGUAGE);
    if (!is_chosen || chosen->choice >= 0) {
        options_use_language(
            options, is_chosen ? language_built_in(chosen->choice) : language_of_locale(), NULL);
        return true;
    }
    g_autofree char *text = options_read_text(options, chosen->text, reporter, error);
    Language *own = text ? language_parse(text, chosen->text, reporter, error) : NULL;
    options_use_language(options, own, own);
    return own != NULL;
}

bool options_load_language(Options *options, const Reporter *reporter, Error *error)
{
    if (!load(options, reporter, error))
        return false;
    /* This is all that a language decides of a maze, and the maze's code holds it. */
    const char *key = option_name(OPTION_ALPHABET);
    const char *alphabet = language_words(options_language(options), "", key, NULL);
    return !alphabet || options_set(options, key, alphabet, ORIGIN_DEFAULT, error) ||
           error_prefix(error, "%s: ", options_text(options, OPTION_LANGUAGE));
}

/* Words that the user gave, or that were turned off, have none. */
static Phrase phrase_of(const Options *options, OptionId id)
{
    const Value *value = options_get(options, id);
    if (!*value->text)
        return (Phrase){0};
    return options_has(options, id) ? value->phrase : (Phrase){"words", option_name(id)};
}

const char *options_words(const Options *options, OptionId id)
{
    const Phrase phrase = phrase_of(options, id);
    const char *given = options_text(options, id);
    return phrase.key ? language_words(options_language(options), phrase.section, phrase.key, given)
                      : given;
}

const char *options_words_for(const Options *options, OptionId id, const char *special_case)
{
    const Phrase phrase = phrase_of(options, id);
    const char *usual = options_words(options, id);
    if (!phrase.key)
        return usual;
    g_autofree char *key = g_strjoin(".", phrase.key, special_case, NULL);
    return language_words(options_language(options), phrase.section, key, usual);
}
