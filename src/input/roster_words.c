#include "input/roster_words.h"

#include <glib.h>
#include <string.h>

/* Each list has a space on both sides of every word. Words are folded, and phrases run together. */
static const char *const headings[HEADING_COUNT] = {
    [HEADING_PUPIL] =
        " student students pupil pupils child children learner learners kids participant"
        " studentlist pupillist studentroster listofstudents listofpupils namelist listofnames"
        " participants fullname displayname firstandlastname firstlast lastfirst firstlastname"
        " lastfirstname firstnamelastname lastnamefirstname surnameforename nameandsurname"
        " schuler schueler schulerin schuelerin schulerinnen schulerinnenundschuler sus kind kinder"
        " teilnehmer vollstandigername vorundnachname namevorname vornamename nachnamevorname"
        " vornamenachname eleve eleves etudiant etudiants enfant enfants nomcomplet nomprenom"
        " prenomnom nometprenom prenometnom nomsetprenoms alumno alumna alumnos alumnas alumnoa"
        " alumnado estudiante estudiantes nombrecompleto nombreyapellido nombreyapellidos"
        " nombresyapellidos apellidosynombre apellidosynombres apellidoynombre apellidosnombre ",
    [HEADING_NAME] = " name names namen nom noms nombre nombres naam nome ",
    [HEADING_FIRST] = " first firstname firstnames fname givenname givennames forename forenames"
                      " christianname vorname vornamen prenom prenoms nombredepila"
                      " primernombre voornaam ",
    [HEADING_CALLED] = " preferredname preferredfirstname preferredforename chosenname knownas"
                       " nickname rufname prenomusuel ",
    [HEADING_LAST] = " last lastname lname surname familyname nachname familienname zuname"
                     " lastinitial longname langname"
                     " nomdefamille apellido apellidos primerapellido apellido1 1erapellido"
                     " apellidopaterno achternaam cognome ",
    [HEADING_SECOND_LAST] = " segundoapellido apellido2 2oapellido apellidomaterno ",
    [HEADING_LEVEL] = " level levels lvl mazelevel difficulty difficultylevel niveau stufe"
                      " niveaustufe schwierigkeit schwierigkeitsgrad schwierigkeitsstufe"
                      " difficulte niveaudedifficulte nivel dificultad niveldedificultad ",
    [HEADING_GROUP] = " class group classname groupname homeroom form section reggroup tutorgroup"
                      " reg klasse gruppe lerngruppe classe groupe clase grupo curso ",
    [HEADING_OTHER] = " id number no nr num numero nummer email emailaddress mail correo courriel"
                      " gender sex geschlecht sexe sexo age alter edad dob dateofbirth birthday"
                      " geburtsdatum datedenaissance fechadenacimiento grade gradelevel year"
                      " teacher role username middlename note notes comment"
                      " comments bemerkung remarques observaciones ",
};

/* Whose it is, as in "Student's first name" or "Nom de l'élève". */
static const char *const owners_before[] = {"students", "student", "pupils", "pupil",    "childs",
                                            "child",    "learner", "legal",  "schueler", "schuler"};
static const char *const owners_after[] = {"ofthestudent",
                                           "ofthepupil",
                                           "ofthechild",
                                           "derschulerindesschulers",
                                           "desschulersderschulerin",
                                           "delalumnado",
                                           "ofstudent",
                                           "ofpupil",
                                           "ofchild",
                                           "desschulers",
                                           "deskindes",
                                           "deleleve",
                                           "deseleves",
                                           "eleve",
                                           "delenfant",
                                           "alumno",
                                           "delalumno",
                                           "delalumnoa",
                                           "delestudiante"};

static const char also_names[] = " nom nome naam first last child kind kinder sus ";

static const char title_words[] =
    " class classroom room register roster list grade year period group school elementary primary"
    " academy teacher term attendance export exported report students pupils mr mrs ms miss klasse"
    " klassenliste namensliste schulerliste liste raum schule grundschule schuljahr herr frau"
    " classe eleves ecole annee salle mme lista listado clase curso grupo alumnos colegio escuela ";

/* Nobody is called one of these... */
static const char total_words[] = " total totals subtotal average averages summe gesamt insgesamt"
                                  " anzahl durchschnitt effectif moyenne promedio ";

/* ...nor only several of these and of the title words. */
static const char report_words[] =
    " count number of on boys girls male female children page printed generated date"
    " points possible schuler jungen madchen seite von stand garcons filles sur de ninos ninas"
    " pagina ";

static bool is_among(const char *word, const char *list)
{
    const size_t size = strlen(word);
    for (const char *at = list; size > 0 && (at = strstr(at, word)); at++)
        if (at[-1] == ' ' && at[size] == ' ')
            return true;
    return false;
}

/* Letters and digits in lower case, without accents, and with `gap` for anything else. */
static char *fold(const char *text, const char *gap)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *apart = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKD);
    GString *folded = g_string_new(NULL);
    for (const char *at = apart; *at; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        if (g_unichar_isalnum(c))
            g_string_append_unichar(folded, g_unichar_tolower(c));
        else if (!g_unichar_ismark(c))
            g_string_append(folded, gap);
    }
    return g_string_free(folded, false);
}

static Heading look_up(const char *phrase)
{
    for (Heading heading = HEADING_PUPIL; heading < HEADING_COUNT; heading++)
        if (is_among(phrase, headings[heading]))
            return heading;
    return HEADING_NONE;
}

static Heading look_up_owned(const char *phrase)
{
    Heading heading = HEADING_NONE;
    for (size_t i = 0; !heading && i < G_N_ELEMENTS(owners_before); i++)
        if (g_str_has_prefix(phrase, owners_before[i]))
            heading = look_up(phrase + strlen(owners_before[i]));
    for (size_t i = 0; !heading && i < G_N_ELEMENTS(owners_after); i++) {
        if (g_str_has_suffix(phrase, owners_after[i])) {
            g_autofree char *thing = g_strndup(phrase, strlen(phrase) - strlen(owners_after[i]));
            heading = look_up(thing);
        }
    }
    return heading;
}

static Heading look_up_start(const char *text, size_t size)
{
    enum { LONGEST_HEADING = 80 };
    if (size > LONGEST_HEADING)
        return HEADING_NONE;
    g_autofree char *start = g_strndup(text, size);
    g_autofree char *phrase = fold(start, "");
    const Heading heading = look_up(phrase);
    return heading ? heading : look_up_owned(phrase);
}

Heading heading_of(const char *text)
{
    const Heading heading = look_up_start(text, strlen(text));
    const char *aside = strchr(text, '('); /* as in "Level (1-10)" */
    return heading || !aside ? heading : look_up_start(text, aside - text);
}

bool heading_is_also_name(const char *text)
{
    g_autofree char *phrase = fold(text, "");
    return is_among(phrase, also_names) && !strchr(text, ':');
}

bool heading_equal(const char *a, const char *b)
{
    g_autofree char *folded_a = fold(a, ""), *folded_b = fold(b, "");
    return *folded_a ? strcmp(folded_a, folded_b) == 0 : strcmp(a, b) == 0;
}

int title_signs(const char *text)
{
    g_autofree char *folded = fold(text, " ");
    g_auto(GStrv) words = g_strsplit(folded, " ", -1);
    int signs = 0;
    for (char **word = words; *word; word++)
        signs += is_among(*word, title_words);
    if (signs > 0 && strpbrk(text, DIGITS))
        signs++;
    return signs + (strchr(text, ':') != NULL);
}

bool is_remark(const char *text, unsigned fewest_words)
{
    if (g_str_has_suffix(text, ":") || (text[0] == '#' && has_letter(text)))
        return true;
    g_autofree char *folded = fold(text, " ");
    g_auto(GStrv) words = g_strsplit(folded, " ", -1);
    unsigned known = 0, numbers = 0;
    bool has_total = false;
    for (char **word = words; *word; word++) {
        has_total |= is_among(*word, total_words);
        if (strpbrk(*word, DIGITS))
            numbers++;
        else if (is_among(*word, total_words) || is_among(*word, report_words) ||
                 is_among(*word, title_words))
            known++;
        else if (**word)
            return has_total && strchr(text, ':');
    }
    return has_total || (known > 0 && known + numbers >= fewest_words);
}

size_t list_mark_size(const char *text)
{
    static const char *const bullets[] = {"-", "*", "•", "·", "–"};
    const size_t digits = strspn(text, DIGITS);
    const char *end = text + digits;
    if (digits > 0 && (*end == '.' || *end == ')') && !g_ascii_isdigit(end[1]))
        return digits + 1 + (end[1] == ' ');
    end += digits > 0 && *end == ' ';
    for (size_t i = 0; i < G_N_ELEMENTS(bullets); i++) {
        const size_t size = strlen(bullets[i]);
        if (g_str_has_prefix(end, bullets[i]) && (end[size] == ' ' || !end[size]))
            return end - text + size + (end[size] == ' ');
    }
    return 0;
}

bool has_letter(const char *text)
{
    for (; *text; text = g_utf8_next_char(text))
        if (g_unichar_isalpha(g_utf8_get_char(text)))
            return true;
    return false;
}
