#include "cover/front.h"

#include "cover/badge.h"
#include "cover/lettering.h"
#include "cover/medallion.h"
#include "cover/showpiece.h"
#include "picture/symbol.h"

/* Sizes are in the cover's units. */
static const double LARGEST_TITLE = 30;
static const double SUBTITLE_HEIGHT = 7.5;
static const double GAP = 3;

static Type subtitle_type(const Cover *cover)
{
    return cover_type(cover, SUBTITLE_HEIGHT * 0.55 * cover->unit, COLOR_WHITE);
}

void cover_fit_front_text(Cover *cover, const char *title, TextMeasurer *measurer)
{
    const double unit = cover->unit, width = cover->front.width - 2 * (cover->safety + unit);
    const Point room = {width, cover->front.height * (*cover->subtitle ? 0.24 : 0.28)};
    const Type type = cover_type(cover, LARGEST_TITLE * unit, COLOR_BLACK);
    const double subtitle = text_width(measurer, cover->subtitle, subtitle_type(cover));
    cover->subtitle_width = fmin(subtitle + GAP * unit, width - SUBTITLE_HEIGHT * unit);
    cover->title = headline_set(measurer, title, type, room);
}

static void draw_title(const Cover *cover, Page *page, Box *room)
{
    const Headline *title = &cover->title;
    box_take_top(room, title->size * 0.05);
    for (size_t i = 0; title->lines[i]; i++) {
        /* A tall box never moves a line to keep its ink in, so the lines are evenly spaced. */
        const Box line = box_inset(box_take_top(room, title->pitch), 0, -title->size);
        Type type = cover_type(cover, 0, i % 2 ? cover->palette.highlight : cover->palette.words);
        type.size = title->size;
        cover_draw_raised(cover, page, line, title->lines[i], type);
    }
}

static void draw_subtitle(const Cover *cover, Page *page, Box *room)
{
    if (!*cover->subtitle)
        return;
    box_take_top(room, GAP * cover->unit);
    const Box row = box_take_top(room, SUBTITLE_HEIGHT * cover->unit);
    const Box pill = box_around(box_centre(row), cover->subtitle_width + row.height, row.height);
    page_rectangle(page, pill, pill.height / 2);
    page_fill(page, cover->palette.shade);
    page_text(page, box_inset(pill, pill.height / 2, pill.height * 0.1), cover->subtitle,
              subtitle_type(cover));
}

/* A font's outline is black and white, and needs a colour behind it. Returns its room. */
static Box draw_symbol_plate(const Cover *cover, Page *page, Box stage)
{
    const double rim = 1.5 * cover->unit, radius = fmin(stage.width, stage.height) / 2 - rim;
    const Point centre = box_centre(stage), size = cover->art->size;
    page_circle(page, point_along(centre, (Point){0.6, 1}, rim / 2), radius + rim / 2);
    page_fill(page, cover->palette.shade);
    page_circle(page, centre, radius);
    page_fill_and_stroke(page, cover->palette.accent, (Pen){COLOR_WHITE, .width = rim});
    const double scale = 2 * (radius - rim) / point_length(size);
    return box_around(centre, scale * size.x, scale * size.y);
}

/* The badge has a corner of its own. An oblong picture with no cut-out shape gets a white mount. */
static void draw_art(const Cover *cover, Page *page, Box stage)
{
    const double size = fmin(22 * cover->unit, stage.height / 3);
    const Box badge = {stage.x + stage.width - size, stage.y + stage.height - size, size, size};
    if (stage.width > 1.3 * stage.height)
        stage = box_inset(stage, size, 0);
    else
        stage.height -= size;
    if (cover->art->drawing && symbol_is_one(cover->art->name)) {
        page_picture(page, cover->art, draw_symbol_plate(cover, page, stage),
                     look_placing(&cover->look));
    } else if (!cover->art_fills_front) {
        const double mount = 1.2 * cover->unit;
        const Placing placing = look_placing(&cover->look);
        const Box place = picture_place(cover->art, box_inset(stage, mount, mount), placing);
        if (cover->art->file && cover->art->file->facts.is_opaque) {
            page_rectangle(page, box_inset(place, -mount, -mount), mount);
            page_fill(page, COLOR_WHITE);
        }
        page_picture(page, cover->art, place, placing);
    }
    cover_draw_badge(cover, page, badge);
}

bool cover_draw_front(const Cover *cover, GridCache *grids, Page *page, Error *error)
{
    Box room = box_inset(cover->front, cover->safety, cover->safety);
    draw_title(cover, page, &room);
    draw_subtitle(cover, page, &room);
    box_take_top(&room, GAP * cover->unit);
    box_take_bottom(&room, fmax(0, cover->band + GAP * cover->unit - cover->safety));
    if (cover->art) {
        draw_art(cover, page, room);
        return true;
    }
    if (cover->style == COVER_ELEGANT)
        return cover_draw_medallion(cover, room, grids, page, error);
    return cover_draw_showpiece(cover, room, grids, page, error);
}
