#include "input/spreadsheet_number.h"

#include <glib.h>
#include <math.h>
#include <string.h>

const char *number_format_builtin(uint32_t id)
{
    static const char *const codes[] = {
        [1] = "0",           [2] = "0.00",      [9] = "0%",
        [10] = "0.00%",      [12] = "# ?/?",    [13] = "# ?\?/?\?",
        [14] = "yyyy-mm-dd", [15] = "d-mmm-yy", [16] = "d-mmm",
        [17] = "mmm-yy",     [18] = "h:mm",     [19] = "h:mm:ss",
        [20] = "h:mm",       [21] = "h:mm:ss",  [22] = "yyyy-mm-dd h:mm",
    };
    if (id < G_N_ELEMENTS(codes))
        return codes[id] ? codes[id] : "";
    const bool east_asian_date = (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
    return !east_asian_date ? "" : id == 56 || id == 58 ? "m月d日" : "yyyy-mm-dd";
}

/* Passes over quoted text, an escape, padding or a colour, and adds what it shows to `shown`. */
static const char *pass_literal(const char *at, GString *shown)
{
    if (*at == '"' || *at == '[') {
        const char *end = strchrnul(at + 1, *at == '"' ? '"' : ']');
        if (shown && *at == '"')
            g_string_append_len(shown, at + 1, end - at - 1);
        return end + (*end != '\0');
    }
    const bool marked = strchr("\\_*", *at) && at[1];
    const char *end = g_utf8_next_char(at + marked);
    if (shown && (!marked || *at == '\\'))
        g_string_append_len(shown, at + marked, end - at - marked);
    return end;
}

/* Whether the part for positive numbers has one of these signs, outside its literal text. */
static bool has_sign(const char *format, const char *signs)
{
    for (const char *at = format; *at && *at != ';'; at = pass_literal(at, NULL))
        if (strchr(signs, g_ascii_tolower(*at)))
            return true;
    return false;
}

bool number_format_is_date(const char *format)
{
    return g_utf8_validate(format, -1, NULL) && has_sign(format, "ymdhs") &&
           !has_sign(format, "#?") && !strcasestr(format, "standard");
}

static void append_date_part(GString *shown, GDateTime *time, char sign, size_t count)
{
    static const char *const months[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    const int month = g_date_time_get_month(time), year = g_date_time_get_year(time);
    const int value = sign == 'y'   ? (count > 2 ? year : year % 100)
                      : sign == 'm' ? month
                      : sign == 'd' ? g_date_time_get_day_of_month(time)
                      : sign == 'h' ? g_date_time_get_hour(time)
                      : sign == 'n' ? g_date_time_get_minute(time)
                                    : g_date_time_get_second(time);
    if (sign == 'm' && count > 2)
        g_string_append_printf(shown, count == 3 ? "%.3s" : "%s", months[month - 1]);
    else if (sign != 'd' || count <= 2) /* the day of the week adds nothing */
        g_string_append_printf(shown, "%0*d", count > 1 ? 2 : 1, value);
}

static void append_date(GString *shown, double days, const char *format, bool from_1904)
{
    /* Excel counts a 29 February 1900 that never was. */
    const int days_to_1970 = from_1904 ? 24107 : days < 60 ? 25568 : 25569;
    g_autoptr(GDateTime) time =
        g_date_time_new_from_unix_utc(llround((days - days_to_1970) * 86400));
    char before = 0;
    for (const char *at = format; *at && *at != ';';) {
        const char sign = g_ascii_tolower(*at);
        if (!strchr("ymdhs", sign)) {
            at = pass_literal(at, shown);
            continue;
        }
        const size_t count = strspn(at, (char[]){*at, '\0'});
        at += count;
        const bool minutes = sign == 'm' && (before == 'h' || *at == ':');
        append_date_part(shown, time, minutes ? 'n' : sign, count);
        before = sign;
    }
}

/* By a pattern such as "#,##0.00" or "000". */
static void append_digits(GString *shown, double number, const char *pattern, size_t size)
{
    int whole = 0, decimals = 0, needed = 0;
    const char *point = memchr(pattern, '.', size);
    for (const char *at = pattern; at < pattern + size; at++) {
        const bool is_decimal = point && at > point;
        whole += !is_decimal && *at == '0';
        decimals += is_decimal;
        needed += is_decimal && *at == '0';
    }
    decimals = MIN(decimals, 15);
    char format[sizeof "%0999.99f"], digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_snprintf(format, sizeof format, "%%0%d.%df", CLAMP(whole, 1, 15) + decimals + !!decimals,
               decimals);
    const double scale = pow(10, decimals);
    g_string_append(shown,
                    g_ascii_formatd(digits, sizeof digits, format, round(number * scale) / scale));
    for (; decimals > needed && shown->str[shown->len - 1] == '0'; decimals--)
        g_string_truncate(shown, shown->len - 1);
    if (shown->str[shown->len - 1] == '.')
        g_string_truncate(shown, shown->len - 1);
}

/* False for a format with several runs of digits, such as a telephone number's. */
static bool append_number(GString *shown, double number, const char *format)
{
    size_t runs = 0;
    for (const char *at = format; *at && *at != ';';) {
        const size_t size = *at == '0' || *at == '#' ? strspn(at, "0#,.") : 0;
        if (size > 0)
            append_digits(shown, has_sign(format, "%") ? 100 * number : number, at, size);
        runs += size > 0;
        at = size > 0 ? at + size : pass_literal(at, shown);
    }
    return runs == 1;
}

/* With the smallest denominator of up to two digits that fits, if one does. */
static bool append_fraction(GString *shown, double number)
{
    const double whole = floor(number), part = number - whole;
    for (int below = 2; part > 0 && below < 100; below++) {
        if (fabs(part * below - round(part * below)) > 1e-9)
            continue;
        if (whole > 0)
            g_string_append_printf(shown, "%ld ", lround(whole));
        g_string_append_printf(shown, "%ld/%d", lround(part * below), below);
        return true;
    }
    return false;
}

static bool append_formatted(GString *shown, double number, const char *format, bool from_1904)
{
    enum { DAYS_TO_YEAR_9000 = 2593223 };
    if (!(number >= 0 && number < 1e15) || !g_utf8_validate(format, -1, NULL))
        return false;
    if (number_format_is_date(format)) {
        if (number < DAYS_TO_YEAR_9000)
            append_date(shown, number, format, from_1904);
        return shown->len > 0;
    }
    if (has_sign(format, "/"))
        return append_fraction(shown, number);
    return !has_sign(format, "e?@") && append_number(shown, number, format);
}

char *number_show(double number, const char *format, bool from_1904)
{
    GString *shown = g_string_new(NULL);
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    /* 3.3 is stored as 3.2999999999999998. Excel shows 15 digits. */
    if (!append_formatted(shown, number, format, from_1904))
        g_string_assign(shown, g_ascii_formatd(digits, sizeof digits, "%.15g", number));
    return g_string_free(shown, false);
}
