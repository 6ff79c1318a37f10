#include "options/words.h"

#include "options/option_files.h"

static bool load(Options *options, const Reporter *reporter, Error *error)
{
    const Value *chosen = options_get(options, OPTION_LANGUAGE);
    if (!options_has(options, OPTION_LANGUAGE) || chosen->choice >= 0) {
        const int index =
            options_has(options, OPTION_LANGUAGE) ? chosen->choice : language_index_of_locale();
        options_use_language(options, language_built_in(index), NULL);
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
