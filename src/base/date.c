#include "base/date.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/names.h"

/* GLib counts 0001-01-01 as day 1. */
enum { JULIAN_OFFSET = 1 - DATE_FIRST, FIELD_COUNT = 3 };

typedef struct {
    int value;
    int digits; /* 0 for the name of a month */
} Field;

static Date date_of(int year, int month, int day)
{
    if (year < 1 || year > 9999 || month < 1 || month > 12 || day < 1 || day > 31 ||
        !g_date_valid_dmy(day, month, year))
        return DATE_NONE;
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_dmy(&date, day, month, year);
    return (Date)g_date_get_julian(&date) - JULIAN_OFFSET;
}

Date date_today(void)
{
    const time_t now = time(NULL);
    struct tm local;
    tzset();
    localtime_r(&now, &local);
    return date_of(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

CalendarDay date_split(Date date)
{
    GDate day;
    g_date_clear(&day, 1);
    g_date_set_julian(&day, CLAMP(date, DATE_FIRST, DATE_LAST) + JULIAN_OFFSET);
    return (CalendarDay){g_date_get_year(&day), g_date_get_month(&day), g_date_get_day(&day),
                         (int)g_date_get_weekday(&day) - G_DATE_MONDAY};
}

void date_format_iso(Date date, char text[DATE_ISO_SIZE])
{
    const CalendarDay day = date_split(date);
    g_snprintf(text, DATE_ISO_SIZE, "%04d-%02d-%02d", day.year, day.month, day.day);
}

/* From 1, or 0 if the word starts no month's name. */
static int month_named(const char *word, size_t length)
{
    static const char *const months[] = {"january",   "february", "march",    "april",
                                         "may",       "june",     "july",     "august",
                                         "september", "october",  "november", "december"};
    for (int i = 0; i < 12 && length >= 3; i++)
        if (g_ascii_strncasecmp(months[i], word, length) == 0)
            return i + 1;
    return 0;
}

static bool scan_field(const char **text, Field *field)
{
    const char *c = *text;
    *field = (Field){0, 0};
    for (; g_ascii_isdigit(*c) && field->digits < 8; c++, field->digits++)
        field->value = field->value * 10 + (*c - '0');

    const char *word = c;
    while (g_ascii_isalpha(*c))
        c++;
    *text = c;
    if (field->digits == 0) {
        field->value = month_named(word, c - word);
        return field->value > 0;
    }
    const bool ordinal =
        c - word == 2 &&
        (!g_ascii_strncasecmp(word, "st", 2) || !g_ascii_strncasecmp(word, "nd", 2) ||
         !g_ascii_strncasecmp(word, "rd", 2) || !g_ascii_strncasecmp(word, "th", 2));
    return c == word || ordinal;
}

static bool scan_fields(const char *text, Field fields[FIELD_COUNT])
{
    static const char separators[] = " \t,./-";
    text += strspn(text, " \t");
    for (int i = 0; i < FIELD_COUNT; i++) {
        if (!scan_field(&text, &fields[i]))
            return false;
        text += strspn(text, separators);
    }
    return *text == '\0';
}

/* Reads the fields with the month first, or else second. */
static Date read_fields(const Field fields[FIELD_COUNT], bool month_first)
{
    if (fields[0].digits == 4)
        return fields[2].digits ? date_of(fields[0].value, fields[1].value, fields[2].value)
                                : DATE_NONE;
    const Field month = fields[month_first ? 0 : 1], day = fields[month_first ? 1 : 0];
    return day.digits ? date_of(fields[2].value, month.value, day.value) : DATE_NONE;
}

static bool refuse_two_readings(const char *text, Date one, Date other, Error *error)
{
    char first[DATE_ISO_SIZE], second[DATE_ISO_SIZE];
    date_format_iso(one, first);
    date_format_iso(other, second);
    return error_request(error, "the date \"%s\" could be %s or %s; write it as one of those", text,
                         first, second);
}

static const char *nearby_day_name(size_t index)
{
    static const char *const names[] = {"yesterday", "today", "tomorrow", NULL};
    return names[index];
}

bool date_parse(const char *text, Date *date, Error *error)
{
    const int nearby = names_index(nearby_day_name, text);
    if (nearby >= 0) {
        *date = date_today() + nearby - 1;
        return true;
    }

    Field fields[FIELD_COUNT];
    if (!scan_fields(text, fields) || (fields[0].digits != 4 && fields[2].digits != 4))
        return error_request(error, "\"%s\" is not a date; write it like 2027-03-04", text);

    /* Nobody who writes a date with dots puts the month first. */
    const bool dotted = fields[0].digits > 0 && strchr(text, '.');
    const Date day_first = read_fields(fields, false);
    const Date month_first = dotted ? DATE_NONE : read_fields(fields, true);
    if (day_first != DATE_NONE && month_first != DATE_NONE && day_first != month_first)
        return refuse_two_readings(text, month_first, day_first, error);
    *date = day_first != DATE_NONE ? day_first : month_first;
    return *date != DATE_NONE ||
           error_request(error, "the date \"%s\" is not in the calendar", text);
}
