#include "page/qr_code.h"

#include <qrencode.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QRcode, QRcode_free)

/* Of this version, or a higher one if the text needs it. */
static QRcode *encode(const char *text, int version, QRecLevel level)
{
    return QRcode_encodeString(text, version, level, QR_MODE_8, true);
}

int qr_code_version(const char *text)
{
    g_autoptr(QRcode) code = encode(text, 1, QR_ECLEVEL_L);
    return code ? code->version : 0;
}

static QRcode *encode_sturdily(const char *text, int version)
{
    g_autoptr(QRcode) code = encode(text, version, QR_ECLEVEL_M);
    return code && code->version == version ? g_steal_pointer(&code)
                                            : encode(text, version, QR_ECLEVEL_L);
}

static bool is_dark(const QRcode *code, int column, int row)
{
    return column < code->width && code->data[row * code->width + column] & 1;
}

/* A rectangle for each run of dark modules. */
static void add_row(Page *page, const QRcode *code, int row, Box first)
{
    for (int column = 0, start = 0; column <= code->width; column++) {
        if (is_dark(code, column, row))
            continue;
        const Box run = {first.x + start * first.width, first.y + row * first.height,
                         (column - start) * first.width, first.height};
        if (column > start)
            page_rectangle(page, run, 0);
        start = column + 1;
    }
}

void qr_code_draw(Page *page, Box box, const char *text, int version)
{
    g_autoptr(QRcode) code = encode_sturdily(text, version);
    if (!code) {
        page->out_of_memory = true;
        return;
    }
    const double module = box.width / qr_code_modules(code->version);
    const double quiet = QR_QUIET_ZONE * module;
    page_rectangle(page, box, 0);
    page_fill(page, COLOR_WHITE);

    /* One fill, so that no viewer shows seams between the rows. */
    for (int row = 0; row < code->width; row++)
        add_row(page, code, row, (Box){box.x + quiet, box.y + quiet, module, module});
    page_fill(page, COLOR_BLACK);
}
