#include "terminal/screen.h"

#include <langinfo.h>
#include <locale.h>
#include <ncurses.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* A signal that comes just before a wait is seen when the wait ends, so waits are short. */
enum { LONGEST_WAIT = 250, ESCAPE_WAIT = 50, DEFAULT_COLOR = -1 };

/* ncurses itself restores the terminal round Ctrl-Z; SIGCONT tells us that it happened. */
static const int caught_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGCONT};
static struct sigaction earlier_handlers[G_N_ELEMENTS(caught_signals)];
static volatile sig_atomic_t ending_signal, was_stopped;

static SCREEN *terminal;
static bool ascii_only, in_color;
static Keystroke peeked = {.key = KEYSTROKE_NOTHING};

/* The attributes tell the inks apart where there is no colour. */
static const struct {
    attr_t attributes;
    short color;
} inks[INK_COUNT] = {
    [INK_PLAIN] = {A_NORMAL, DEFAULT_COLOR},
    [INK_FAINT] = {A_DIM, DEFAULT_COLOR},
    [INK_STRONG] = {A_BOLD, DEFAULT_COLOR},
    [INK_WALL] = {A_NORMAL, DEFAULT_COLOR},
    [INK_TRAIL] = {A_BOLD, COLOR_CYAN},
    [INK_GUIDE] = {A_BOLD, COLOR_GREEN},
    [INK_START] = {A_BOLD, COLOR_CYAN},
    [INK_GOAL] = {A_BOLD | A_REVERSE, COLOR_MAGENTA},
    [INK_PLAYER] = {A_BOLD | A_REVERSE, COLOR_YELLOW},
    [INK_CHOSEN] = {A_REVERSE, COLOR_CYAN},
    [INK_GOOD_NEWS] = {A_REVERSE, COLOR_GREEN},
    [INK_BAD_NEWS] = {A_BOLD | A_REVERSE, COLOR_RED},
};

static const struct {
    int code;
    Keystroke keystroke;
    const char *sequence; /* that terminals send even when their description leaves it out */
} special_keys[] = {
    {KEY_UP, {KEYSTROKE_UP, false}, "\033[A"},
    {KEY_DOWN, {KEYSTROKE_DOWN, false}, "\033[B"},
    {KEY_RIGHT, {KEYSTROKE_RIGHT, false}, "\033[C"},
    {KEY_LEFT, {KEYSTROKE_LEFT, false}, "\033[D"},
    {KEY_SR, {KEYSTROKE_UP, true}, "\033[1;2A"},
    {KEY_SF, {KEYSTROKE_DOWN, true}, "\033[1;2B"},
    {KEY_SRIGHT, {KEYSTROKE_RIGHT, true}, "\033[1;2C"},
    {KEY_SLEFT, {KEYSTROKE_LEFT, true}, "\033[1;2D"},
    {KEY_HOME, {KEYSTROKE_UP_LEFT, false}, "\033[1~"},
    {KEY_END, {KEYSTROKE_DOWN_LEFT, false}, "\033[4~"},
    {KEY_PPAGE, {KEYSTROKE_UP_RIGHT, false}, "\033[5~"},
    {KEY_NPAGE, {KEYSTROKE_DOWN_RIGHT, false}, "\033[6~"},
    {KEY_SHOME, {KEYSTROKE_UP_LEFT, true}, "\033[1;2H"},
    {KEY_SEND, {KEYSTROKE_DOWN_LEFT, true}, "\033[1;2F"},
    {KEY_SPREVIOUS, {KEYSTROKE_UP_RIGHT, true}, "\033[5;2~"},
    {KEY_SNEXT, {KEYSTROKE_DOWN_RIGHT, true}, "\033[6;2~"},
    {KEY_BACKSPACE, {KEYSTROKE_BACKSPACE, false}, "\b"},
    {KEY_ENTER, {KEYSTROKE_ENTER, false}, "\033OM"},
};

static void note_signal(int number)
{
    if (number == SIGCONT)
        was_stopped = true;
    else
        ending_signal = number;
}

static void catch_signals(void)
{
    const struct sigaction action = {.sa_handler = note_signal};
    for (size_t i = 0; i < G_N_ELEMENTS(caught_signals); i++)
        sigaction(caught_signals[i], &action, &earlier_handlers[i]);
}

static void prepare_colors(void)
{
    const char *no_color = g_getenv("NO_COLOR");
    in_color = !(no_color && *no_color) && has_colors() && start_color() == OK &&
               use_default_colors() == OK;
    for (int ink = 0; in_color && ink < INK_COUNT; ink++)
        init_pair(ink + 1, inks[ink].color,
                  inks[ink].attributes & A_REVERSE ? COLOR_BLACK : DEFAULT_COLOR);
}

static void prepare_keys(void)
{
    cbreak();
    noecho();
    keypad(stdscr, true);
    set_escdelay(ESCAPE_WAIT);
    for (size_t i = 0; i < G_N_ELEMENTS(special_keys); i++)
        if (key_defined(special_keys[i].sequence) == 0)
            define_key(special_keys[i].sequence, special_keys[i].code);

    /* keypad() has the number pad send these for 0 to 9, whatever a description calls them. */
    for (int digit = 0; digit <= 9; digit++)
        define_key((char[]){'\033', 'O', (char)('p' + digit), '\0'}, '0' + digit);
}

bool screen_open(bool ascii, Error *error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return error_request(error, "play needs a terminal; run it without a pipe or a "
                                    "redirection, or try mazepress serve");
    setlocale(LC_CTYPE, "");
    ascii_only = ascii || strcmp(nl_langinfo(CODESET), "UTF-8") != 0;

    catch_signals();
    terminal = newterm(NULL, stdout, stdin);
    if (!terminal || !tigetstr("cup")) {
        screen_close();
        const char *name = g_getenv("TERM");
        return error_request(error, "cannot draw on the terminal \"%s\"; try TERM=xterm",
                             name ? name : "");
    }
    curs_set(0);
    prepare_colors();
    prepare_keys();
    return true;
}

int screen_close(void)
{
    if (terminal) {
        endwin();
        delscreen(g_steal_pointer(&terminal));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(caught_signals); i++)
        sigaction(caught_signals[i], &earlier_handlers[i], NULL);
    return ending_signal;
}

bool screen_is_ascii(void)
{
    return ascii_only;
}

bool screen_has_color(void)
{
    return in_color;
}

Place screen_size(void)
{
    return (Place){COLS, LINES};
}

void screen_clear(void)
{
    erase();
}

void screen_show(void)
{
    refresh();
}

static int character_width(gunichar character)
{
    return g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
}

static int put_character(Place place, Ink ink, gunichar character)
{
    const int width = character_width(character);
    char bytes[6];
    attr_set(inks[ink].attributes, in_color ? ink + 1 : 0, NULL);
    if (place.column + width <= COLS)
        mvaddnstr(place.row, place.column, bytes, g_unichar_to_utf8(character, bytes));
    return width;
}

static char *displayable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return ascii_only ? g_str_to_ascii(valid, "C") : g_steal_pointer(&valid);
}

Place screen_put(Place place, Ink ink, const char *text)
{
    g_autofree char *shown = displayable(text);
    for (const char *next = shown; *next; next = g_utf8_next_char(next)) {
        const gunichar character = g_utf8_get_char(next);
        place.column += put_character(place, ink, g_unichar_iscntrl(character) ? ' ' : character);
    }
    return place;
}

int screen_measure(const char *text)
{
    g_autofree char *shown = displayable(text);
    int width = 0;
    for (const char *next = shown; *next; next = g_utf8_next_char(next))
        width += character_width(g_utf8_get_char(next));
    return width;
}

void screen_fill_row(int row, Ink ink)
{
    for (int column = 0; column < COLS; column++)
        put_character((Place){column, row}, ink, ' ');
}

void screen_put_canvas(int row, const Canvas *canvas)
{
    for (int i = 0; i < canvas->columns * canvas->rows; i++) {
        const Place place = {i % canvas->columns, row + i / canvas->columns};
        put_character(place, canvas->tiles[i].ink, tile_character(&canvas->tiles[i], ascii_only));
    }
}

static Keystroke translate_special(int code)
{
    for (size_t i = 0; i < G_N_ELEMENTS(special_keys); i++)
        if (special_keys[i].code == code)
            return special_keys[i].keystroke;
    const bool is_function_key = code >= KEY_F(1) && code <= KEY_F(12);
    return (Keystroke){.key = is_function_key ? KEYSTROKE_F1 + code - KEY_F(1) : KEYSTROKE_NOTHING};
}

/* Alt with a key, or a key that ncurses does not know, arrives as Esc and more. Neither should
 * quit the game. */
static bool skip_escape_sequence(void)
{
    timeout(0);
    int byte = getch();
    if (byte == KEYSTROKE_ESCAPE)
        ungetch(byte);
    if (byte != '[' && byte != 'O')
        return byte != ERR && byte != KEYSTROKE_ESCAPE;
    do
        byte = getch();
    while (byte != ERR && byte < '@');
    return true;
}

static Keystroke read_key(Milliseconds patience)
{
    wint_t code;
    timeout(MIN(patience, LONGEST_WAIT));
    const int kind = get_wch(&code);
    if (kind == KEY_CODE_YES)
        return translate_special(code);
    if (kind == OK && !(code == KEYSTROKE_ESCAPE && skip_escape_sequence()))
        return (Keystroke){.key = code};

    struct pollfd input = {.fd = STDIN_FILENO};
    if (poll(&input, 1, 0) > 0) /* the terminal is gone, and no signal said so */
        ending_signal = SIGHUP;
    return (Keystroke){.key = KEYSTROKE_NOTHING};
}

bool screen_peek(Milliseconds patience)
{
    if (peeked.key == KEYSTROKE_NOTHING && !ending_signal)
        peeked = read_key(patience);
    return peeked.key != KEYSTROKE_NOTHING || ending_signal || was_stopped;
}

Keystroke screen_wait(Milliseconds patience)
{
    screen_peek(patience);
    if (ending_signal)
        return (Keystroke){.key = KEYSTROKE_INTERRUPT};
    if (was_stopped) {
        was_stopped = false;
        return (Keystroke){.key = KEYSTROKE_RESUMED};
    }
    const Keystroke keystroke = peeked;
    peeked.key = KEYSTROKE_NOTHING;
    return keystroke;
}

Keystroke screen_read(void)
{
    const Place size = screen_size();
    while (!screen_peek(LONGEST_WAIT) && size.column == COLS && size.row == LINES)
        continue;
    return screen_wait(0);
}

Milliseconds screen_clock(void)
{
    return g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
}
