#include "output/press_path.h"

#include "output/inks.h"

enum { JOIN_MITRE = 0, JOIN_ROUND = 1, CAP_BUTT = 0, CAP_ROUND = 1, CAP_SQUARE = 2 };

void press_set_color(PressStream *stream, const Page *page, Color color, bool stroking)
{
    if (page->process_color) {
        const Inks inks = inks_separate(color);
        PRESS_OPERATOR(stream, stroking ? "K" : "k", inks.cyan, inks.magenta, inks.yellow,
                       inks.black);
    } else {
        PRESS_OPERATOR(stream, stroking ? "G" : "g", inks_tint(color));
    }
}

static void write_path(PressStream *stream, Path path)
{
    for (const Step *step = path.steps; step < path.steps + path.count; step++) {
        if (step->kind == STEP_CLOSE) {
            press_stream_word(stream, "h");
        } else if (step->kind == STEP_CURVE) {
            PRESS_OPERATOR(stream, "c", step[0].x, step[0].y, step[1].x, step[1].y, step[2].x,
                           step[2].y);
            step += 2;
        } else {
            PRESS_OPERATOR(stream, step->kind == STEP_MOVE ? "m" : "l", step->x, step->y);
        }
    }
}

static void stroke(PressStream *stream, Path path, Pen pen)
{
    const bool dashed = pen.dash.off > 0;
    PRESS_OPERATOR(stream, "w", pen.width);
    PRESS_OPERATOR(stream, "J", pen.butt ? CAP_BUTT : pen.sharp ? CAP_SQUARE : CAP_ROUND);
    PRESS_OPERATOR(stream, "j", pen.sharp ? JOIN_MITRE : JOIN_ROUND);
    if (dashed) {
        press_stream_word(stream, "[");
        PRESS_OPERATOR(stream, "]", pen.dash.on, pen.dash.off);
        PRESS_OPERATOR(stream, "d", pen.dash.offset);
    }
    write_path(stream, path);
    press_stream_word(stream, dashed ? "S [] 0 d" : "S");
}

void press_paint_path(PressStream *stream, const Page *page, const Item *item)
{
    const Path path = page_path(page, item);
    if (item->kind == ITEM_STROKE) {
        press_set_color(stream, page, item->pen.color, true);
        stroke(stream, path, item->pen);
    } else if (item->kind == ITEM_FILL) {
        press_set_color(stream, page, item->pen.color, false);
        write_path(stream, path);
        press_stream_word(stream, "f");
    } else {
        write_path(stream, path);
        press_stream_word(stream, path.count > 0 ? "W n" : "0 0 0 0 re W n");
    }
}
