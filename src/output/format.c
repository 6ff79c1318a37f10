#include "output/format.h"

const Format *const formats[] = {
    &format_pdf, &format_svg, &format_png, &format_json, &format_txt, &format_html, NULL,
};
